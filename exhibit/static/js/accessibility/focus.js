/** Keyboard focus, which cycles through the controls of the top dialog or the screen. */

import { stage } from "../core/stage.js";

const { classList } = document.documentElement;
addEventListener("keydown", () => classList.toggle("uses-keys", true), { capture: true });
addEventListener("pointerdown", () => classList.toggle("uses-keys", false), { capture: true });

export const isUsingKeys = () => classList.contains("uses-keys");

/** Return the top dialog, or else the screen. */
export function getTopLayer() {
  return /** @type {HTMLElement} */ ([...stage.querySelectorAll(":scope > main, .sheet")].at(-1) ?? stage);
}

/** @param {Element} within */
export function listControls(within) {
  return [...within.querySelectorAll("button")].filter(
    (each) =>
      !each.disabled && !each.closest("[inert]") && each.checkVisibility({ visibilityProperty: true }),
  );
}

/** Focus the next or previous control. The cycle ends with the accessibility button. @param {1 | -1} by */
export function moveFocus(by) {
  const ring = [getTopLayer(), ...stage.querySelectorAll(".fixture")].flatMap(listControls);
  const place = ring.findIndex((each) => each === document.activeElement);
  const next = ring.at(place < 0 ? Math.min(0, by) : (place + by) % ring.length);
  next?.focus({ preventScroll: true });
}

/** Focus the highlighted move, or else the first control. @param {Element} within */
export function focusFirst(within) {
  const controls = listControls(within).filter((each) => !each.matches(".back-key"));
  const first = controls.find((each) => each.matches(".gold.move")) ?? controls[0];
  first?.focus({ preventScroll: true });
}
