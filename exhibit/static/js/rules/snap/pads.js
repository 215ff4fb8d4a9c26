/** Each person's own buttons and keys. They stay in the page all game, so no finger or focus is lost. */

/** @import {Seat} from "../../types.js" */

import { isUsingKeys } from "../../accessibility/focus.js";
import { speakFocus } from "../../accessibility/narration.js";
import { preferences, setPreferences } from "../../accessibility/preferences.js";
import { createIcon } from "../../components/buttons.js";
import { isDialogOpen } from "../../components/dialog.js";
import { createToggle } from "../../components/form_controls.js";
import { createPortrait } from "../../components/portraits.js";
import { el } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { onStrike } from "../../core/taps.js";

// By the number of people: each one's keys for a call and for "No match". Digits are in the same place on
// every keyboard.
const KEYS = [["12"], ["12", "90"], ["12", "56", "90"], ["12", "34", "67", "90"]];

/**
 * What the pads do while a card may be called.
 * @typedef {object} Listener
 * @property {(seat: number) => void} onCall
 * @property {(seat: number) => void} onPass
 * @property {() => void} onChange called when `isWaiting` may have changed
 */

/** The pads that the keys belong to, held weakly so that their table is freed. @type {WeakRef<Pads> | null} */
let latest = null;
let lastKeyWasOwn = false;
// The keypad keeps its keys from any later listener.
addEventListener("keydown", () => (lastKeyWasOwn = false), { capture: true });
addEventListener("keydown", (event) => {
  const pads = latest?.deref();
  if (pads?.element.isConnected) pads.pressKey(event);
});

/** @param {() => void} [onChange] */
export function createTakeTimeToggle(onChange) {
  return createToggle(translate("snapTakeTime"), preferences.takesTime, (takesTime) => {
    setPreferences({ takesTime });
    onChange?.();
    speakFocus();
  });
}

export class Pads {
  takeTime = createTakeTimeToggle(() => {
    if (!isUsingKeys()) this.#withoutPointer.clear();
    this.#listener?.onChange();
    this.showMode();
  });
  /** @type {Map<number, {call: HTMLElement, pass: HTMLElement}>} */
  #buttons = new Map();
  /** @type {Listener | null} */
  #listener = null;
  /** The seats that last answered with a key or a screen reader. @type {Set<number>} */
  #withoutPointer = new Set();
  #hasComputers;

  /** @param {Seat[]} seats @param {number[]} people their seats, from left to right */
  constructor(seats, people) {
    this.#hasComputers = people.length < seats.length;
    const pads = people.map((seat, place) =>
      this.#createPad(seat, seats[seat], KEYS[people.length - 1][place], people.length > 1),
    );
    this.element = el(".snap-pads", ...pads);
    this.element.dataset.people = String(people.length);
    this.showMode();
    latest = new WeakRef(this);
  }

  /** Whether play waits for everyone's answer. People with no computer to beat may race on their own keys. */
  get isWaiting() {
    const usesKeys = isUsingKeys() || this.#withoutPointer.size > 0;
    const isRace = !this.#hasComputers && lastKeyWasOwn;
    return preferences.takesTime || Boolean(preferences.readAloud) || (usesKeys && !isRace);
  }

  showMode() {
    const { isWaiting } = this;
    this.element.classList.toggle("waiting", isWaiting);
    this.takeTime.ariaPressed = String(isWaiting);
    this.takeTime.hidden = Boolean(preferences.readAloud);
  }

  /** @param {number[]} seats those that may call @param {boolean} isMatch @param {Listener} listener */
  open(seats, isMatch, listener) {
    this.#listener = listener;
    for (const [seat, { call, pass }] of this.#buttons) {
      for (const button of [call, pass]) button.classList.toggle("move", seats.includes(seat));
      call.classList.toggle("due", isMatch && seats.includes(seat));
      pass.classList.remove("answered");
    }
  }

  /** Ignore every press until the next `open`, since it would be too late. */
  close() {
    this.#listener = null;
    for (const { call, pass } of this.#buttons.values())
      for (const button of [call, pass]) button.classList.remove("move", "due");
  }

  /** @param {number} seat */
  markAnswered(seat) {
    this.#buttons.get(seat)?.pass.classList.add("answered");
  }

  /** Give a person the focus, on the same kind of button as has it. @param {number} seat */
  focus(seat) {
    const active = document.activeElement;
    const button = this.#buttons.get(seat)?.[active?.matches(".snap-pass") ? "pass" : "call"];
    if (active?.matches("button") && !this.element.contains(active)) return;
    button?.focus({ preventScroll: true });
    speakFocus();
  }

  /** @param {number} seat @param {boolean} isOut */
  setOut(seat, isOut) {
    for (const button of Object.values(this.#buttons.get(seat) ?? {})) button.ariaDisabled = String(isOut);
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const { code, repeat, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey || isDialogOpen()) return;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const button = digit && this.element.querySelector(`[aria-keyshortcuts="${digit}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    lastKeyWasOwn = true;
    if (!repeat) button.click();
    this.showMode();
  }

  /** @param {number} seat @param {Seat} sitter @param {string} keys @param {boolean} isNamed */
  #createPad(seat, { character, name }, keys, isNamed) {
    /** @param {string} selector @param {Element} picture @param {string} label @param {string} key @param {() => void} action */
    const createButton = (selector, picture, label, key, action) => {
      const words = el("span.snap-word", createFittedText(label, "display"));
      const button = el(`button.key${selector}`, picture, words, el("kbd", key));
      button.ariaLabel = isNamed ? translate("tally", { name, tallies: label }) : label;
      button.ariaKeyShortcuts = key;
      button.addEventListener("pointerdown", () => this.#withoutPointer.delete(seat));
      button.addEventListener("click", ({ detail }) => detail === 0 && this.#withoutPointer.add(seat));
      return onStrike(button, action);
    };
    const call = createButton(
      ".gold.snap-call",
      createPortrait(character, "glad"),
      translate("snapCall"),
      keys[0],
      () => this.#listener?.onCall(seat),
    );
    const pass = createButton(".snap-pass", createIcon("cross"), translate("snapPass"), keys[1], () =>
      this.#listener?.onPass(seat),
    );
    this.#buttons.set(seat, { call, pass });
    return el(".snap-pad", call, pass);
  }
}
