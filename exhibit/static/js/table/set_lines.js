/** The curators' lines at the table: large beside a set that has just been made, then pinned up while play goes on. */

/** @import {Board} from "./board.js" */

import { createFan } from "../components/cards.js";
import { el, setChildren } from "../core/dom.js";
import { createFittedText } from "../core/sizing.js";

// These pauses are all that lines add to a game, and must stay under a tenth of it.
const PAUSE_MS_PER_CARD = 500;
const SHARED_SCREEN_PAUSE_MS = 2000;
// About 100 words a minute, which a seven-year-old can manage.
const PINNED_MS_PER_CHARACTER = 110;
const MIN_PINNED_MS = 6000;
const MAX_PINNED_MS = 14_000;

/** Return the line of the set that these cards belong to, or blank. @param {Board} board @param {number[]} ids */
export function getSetLine({ deck }, ids) {
  return ids.length ? deck.setLines[deck.cards[ids[0]].set] : "";
}

/**
 * Create a set's cards with its name and line, to fill the middle of the table.
 * @param {Board} board @param {number[]} ids
 */
export function createSetWithLine(board, ids) {
  return createCaptionedSet(board, ids, ".made-set", 0.95);
}

/** @param {Board} board @param {number[]} ids @param {string} selector @param {number} spread */
function createCaptionedSet(board, ids, selector, spread) {
  const cards = ids.map((id) => board.createCard(id));
  const name = el("strong", createFittedText(board.getSetName(board.deck.cards[ids[0]].set), "display"));
  return el(selector, createFan(cards, spread), el(".set-words", name, el("p", getSetLine(board, ids))));
}

/** Return how much longer to show a set that has a line. @param {Board} board @param {number[]} ids */
export function getLinePause({ isShared, hasSeveralPeople }, ids) {
  if (isShared) return 0; // the other screens would run ahead
  // On one shared screen, the curtain soon takes the pinned line away.
  return hasSeveralPeople ? SHARED_SCREEN_PAUSE_MS : PAUSE_MS_PER_CARD * ids.length;
}

/** Shows one line at a time, out of the way of play. Nothing waits for it. */
export class PinnedLine {
  /** It is read out with its step, and is listed under My cards. */
  element = Object.assign(el(".pinned-line"), { ariaHidden: "true" });
  /** Every set that has been pinned up or is waiting to be, oldest first. @type {number[][]} */
  sets = [];
  #shown = 0;
  #timer = 0;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {number[]} ids a set that has a line */
  add(ids) {
    this.sets.push(ids);
    if (!this.#timer) this.#showNext();
  }

  clear() {
    clearTimeout(this.#timer);
    [this.sets, this.#shown, this.#timer] = [[], 0, 0];
    setChildren(this.element);
  }

  #showNext() {
    const ids = this.sets[this.#shown];
    this.element.classList.toggle("read", !ids);
    this.#timer = 0;
    if (!ids) return;
    this.#shown += 1;
    setChildren(this.element, createCaptionedSet(this.#board, ids, ".pinned-set", 0.3));
    const ms = getSetLine(this.#board, ids).length * PINNED_MS_PER_CHARACTER;
    // Not an animation, since Faster does not make anyone read faster.
    this.#timer = window.setTimeout(
      () => this.#showNext(),
      Math.min(MAX_PINNED_MS, Math.max(MIN_PINNED_MS, ms)),
    );
  }
}
