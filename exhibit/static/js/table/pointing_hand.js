/**
 * A hand that shows what to touch, until a visitor has done it once.
 * It knows only where the buttons are, and taps several in turn, so it recommends none of them.
 */

import { el, setCssVariables } from "../core/dom.js";
import { createSvgIcon } from "../core/icon.js";
import { getSpot } from "../core/stage.js";

const ANY_MOVE = [".move, .choice"];
// Its fingertip is at the top, in the middle.
const OUTLINE =
  "M-3.5 5V-17.5a3.5 3.5 0 0 1 7 0V-1V-5a3 3 0 0 1 6 0V0V-3a2.8 2.8 0 0 1 5.6 0V1V-.5" +
  "a2.6 2.6 0 0 1 5.2 0V8q0 5-3 9V21H0V17L-10 5.5a3.2 3.2 0 0 1 4.6-4.2Z";

/** What each person in this visit has touched, and so need not be shown again. @type {Set<string>} */
const learnt = new Set();

/** Show the next visitor everything again. */
export const resetPointingHand = () => learnt.clear();

export class PointingHand {
  #element = Object.assign(el(".pointing-hand", el("i"), el("span", createSvgIcon(OUTLINE))), {
    ariaHidden: "true",
  });
  /** What is still to be shown in this turn. @type {{key: string, selector: string}[]} */
  #lessons = [];
  #changes = new MutationObserver(() => this.#follow());
  #sizes = new ResizeObserver(() => this.#place());
  #table;
  #ruleSet;

  /** @param {HTMLElement} table @param {{name: string, pointsAt?: string[]}} ruleSet */
  constructor(table, ruleSet) {
    this.#table = table;
    this.#ruleSet = ruleSet;
    /** @param {Event} event */
    const noteTouch = ({ target }) => {
      for (const { key, selector } of this.#lessons)
        if (target instanceof Element && target.closest(selector)) learnt.add(key);
    };
    for (const type of ["pointerdown", "click"]) table.addEventListener(type, noteTouch, { capture: true });
  }

  /** Point at each choice of this turn, until `hide`. @param {number} person which of this screen's people */
  show(person) {
    if (this.#lessons.length) return;
    const { name, pointsAt = ANY_MOVE } = this.#ruleSet;
    this.#lessons = pointsAt
      .map((selector) => ({ key: `${name} ${person} ${selector}`, selector }))
      .filter(({ key }) => !learnt.has(key));
    if (!this.#lessons.length) return;
    this.#table.append(this.#element);
    this.#changes.observe(this.#table, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    this.#follow();
  }

  hide() {
    this.#lessons = [];
    this.#changes.disconnect();
    this.#sizes.disconnect();
    this.#element.remove();
  }

  #listButtons() {
    const buttons = [...this.#table.querySelectorAll("button")];
    return buttons.filter(
      (each) => !each.disabled && this.#lessons.some(({ selector }) => each.matches(selector)),
    );
  }

  /** The choices have changed. They have no place until they have been laid out. */
  #follow() {
    this.#sizes.disconnect();
    for (const each of [this.#table, ...this.#listButtons()]) this.#sizes.observe(each);
  }

  #place() {
    const shown = this.#listButtons().filter((each) => each.checkVisibility({ visibilityProperty: true }));
    // A hint that the visitor has asked for must not be contradicted.
    const hinted = shown.filter((each) => each.matches(".gold"));
    const buttons = hinted.length ? hinted : shown;
    if (!buttons.length) return this.#element.classList.remove("placed");
    [0, Math.floor(buttons.length / 2), buttons.length - 1].forEach((place, stop) => {
      const { x, y } = getSpot(buttons[place]);
      setCssVariables(this.#element, { [`stop-${stop}`]: `${x}px ${y + buttons[place].offsetHeight / 5}px` });
    });
    // Only now, or its animation would start with some stops unset, and keep them.
    this.#element.classList.add("placed");
  }
}
