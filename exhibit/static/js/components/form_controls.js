/** Controls that set something. */

import { el } from "../core/dom.js";
import { words } from "../core/settings.js";
import { key } from "./buttons.js";

/** @param {string} name @param {...HTMLElement} controls */
export function option(name, ...controls) {
  const element = el(`.option.${name}-option`, el("h2", words(name)), el(".key-row", ...controls));
  return Object.assign(element, { role: "group", ariaLabel: words(name) });
}

/** A key with a box that is ticked when it is on. @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} set */
export function toggle(label, isOn, set) {
  const turn = () => {
    const turnsOn = element.ariaPressed !== "true";
    element.ariaPressed = String(turnsOn);
    set(turnsOn);
  };
  const element = key(label, "tick", turn, ".toggle");
  element.ariaPressed = String(isOn);
  return element;
}

/**
 * @param {string} name @param {number} value @param {number} least @param {number} most
 * @param {(value: number) => unknown} set
 */
export function stepper(name, value, least, most, set) {
  const output = el("output");
  /** @param {"fewer" | "more"} way @param {"minus" | "plus"} symbol @param {number} by */
  const stepKey = (way, symbol, by) => {
    const label = name === "volume" ? words(by > 0 ? "louder" : "quieter") : words(way);
    const step = () => {
      if (value + by < least || value + by > most) return;
      show(value + by);
      set(value);
    };
    const element = key(label, symbol, step, ".icon-only.repeats");
    element.dataset.choice = `${name}-${way}`;
    return element;
  };
  const [fewer, more] = [stepKey("fewer", "minus", -1), stepKey("more", "plus", 1)];
  /** @param {number} now */
  function show(now) {
    value = now;
    output.textContent = String(value);
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    fewer.ariaDisabled = String(value === least);
    more.ariaDisabled = String(value === most);
  }
  show(value);
  return Object.assign(option(name, fewer, output, more), { show });
}
