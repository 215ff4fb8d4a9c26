/** Where the keys are: a ring through the controls of whatever is uppermost. */

import { stage } from "../core/stage.js";

let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), { capture: true });
addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

export const isUsingKeys = () => usesKeys;

/** The top dialog, or else the screen. */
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

/** Move round the ring, which ends with the access key. @param {1 | -1} by */
export function moveFocus(by) {
  const ring = [getTopLayer(), ...stage.querySelectorAll(".fixture")].flatMap(listControls);
  const place = ring.findIndex((each) => each === document.activeElement);
  const next = ring.at(place < 0 ? Math.min(0, by) : (place + by) % ring.length);
  next?.focus({ preventScroll: true });
}

/** Put the keys on the first thing to do. @param {Element} within */
export function focusFirst(within) {
  const controls = listControls(within).filter((each) => !each.matches(".back-key"));
  const first = controls.find((each) => each.matches(".gold.move")) ?? controls[0];
  first?.focus({ preventScroll: true });
}
