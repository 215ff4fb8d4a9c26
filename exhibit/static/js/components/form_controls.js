/** Option groups, toggles and steppers. */

import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createButton } from "./buttons.js";

/** @param {string} name @param {...HTMLElement} controls */
export function createOptionGroup(name, ...controls) {
  const element = el(`.option.${name}-option`, el("h2", translate(name)), el(".key-row", ...controls));
  return Object.assign(element, { role: "group", ariaLabel: translate(name) });
}

/**
 * Create a button with a box that is ticked when it is on.
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 */
export function createToggle(label, isOn, onChange) {
  const flip = () => {
    const turnsOn = element.ariaPressed !== "true";
    element.ariaPressed = String(turnsOn);
    onChange(turnsOn);
  };
  const element = createButton(label, "tick", flip, ".toggle");
  element.ariaPressed = String(isOn);
  return element;
}

/**
 * @param {string} name @param {number} value @param {number} min @param {number} max
 * @param {(value: number) => unknown} onChange
 */
export function createStepper(name, value, min, max, onChange) {
  const output = el("output");
  /** @param {"fewer" | "more"} way @param {"minus" | "plus"} icon @param {number} by */
  const createStepButton = (way, icon, by) => {
    const label = name === "volume" ? translate(by > 0 ? "louder" : "quieter") : translate(way);
    const step = () => {
      if (value + by < min || value + by > max) return;
      show(value + by);
      onChange(value);
    };
    const element = createButton(label, icon, step, ".icon-only.repeats");
    element.dataset.choice = `${name}-${way}`;
    return element;
  };
  const [fewer, more] = [createStepButton("fewer", "minus", -1), createStepButton("more", "plus", 1)];
  /** @param {number} now */
  function show(now) {
    value = now;
    output.textContent = String(value);
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    fewer.ariaDisabled = String(value === min);
    more.ariaDisabled = String(value === max);
  }
  show(value);
  return Object.assign(createOptionGroup(name, fewer, output, more), { show });
}
