/** @import {Deck} from "../types.js" */
/** @import {Pace} from "./pace.js" */

import { el, fill, styled } from "../core/dom.js";
import { fitted, whenSized } from "../core/fit.js";
import { onTap } from "../core/taps.js";
import { USUAL_SHAPE, card } from "../parts/cards.js";

const CAPTION_HEIGHT = 40;
const TALLEST_CARD = 330;
const GAP = 10;
// Shares of a card's width that must show: of a group's top card, and of each card under it.
const LEAST_SHOWING = 0.62;
const TUCKED = 0.19;

/** The cards in each of their sets. @param {Deck} deck @param {number[]} cards */
export function bySet(deck, cards) {
  /** @type {Map<number, number[]>} */
  const sets = new Map();
  for (const id of [...cards].sort((a, b) => a - b)) {
    sets.set(deck.cards[id].set, [...(sets.get(deck.cards[id].set) ?? []), id]);
  }
  return sets;
}

/** The player's own cards, in labelled groups that overlap only as much as they must. */
export class Hand {
  /** @type {Map<number, HTMLElement>} */
  #cards = new Map();
  /** @type {{ids: number[], caption: HTMLElement}[]} */
  #groups = [];
  #captions = el(".hand-captions");
  /** @type {(() => void) | undefined} */
  #onRaisedTap;
  #deck;
  #pace;

  /** @param {Deck} deck @param {Pace} pace */
  constructor(deck, pace) {
    this.#deck = deck;
    this.#pace = pace;
    this.element = whenSized(el(".hand", this.#captions), () => this.#layOut());
  }

  /** @param {number} id */
  cardElement(id) {
    return this.#cards.get(id);
  }

  /** @param {number[]} ids */
  show(ids) {
    const deck = this.#deck;
    for (const [id, element] of this.#cards) {
      if (ids.includes(id)) continue;
      element.remove();
      this.#cards.delete(id);
    }
    const before = new Map([...this.#cards.values()].map((element) => [element, element.style.translate]));
    for (const id of ids.filter((each) => !this.#cards.has(each))) {
      const element = card(deck.cards[id]);
      onTap(element, () => element.matches(".raised") && this.#onRaisedTap?.());
      this.#cards.set(id, this.element.appendChild(element));
    }
    const sets = [...bySet(deck, ids)];
    /** @type {[string, number[]][]} */
    const named =
      deck.ruleSet === "happy-families"
        ? sets.map(([set, members]) => [deck.setNames[set], members])
        : sets.flatMap(([, members]) => members).map((id) => [deck.cards[id].title, [id]]);
    this.#groups = named.map(([name, members]) => ({
      ids: members,
      caption: el(".hand-caption", fitted(name)),
    }));
    fill(this.#captions, ...this.#groups.map((group) => group.caption));
    this.#layOut();
    for (const [element, translate] of before) {
      if (translate && translate !== element.style.translate) {
        this.#pace.animate(element, [{ translate }, { translate: element.style.translate }], 300);
      }
    }
  }

  /**
   * Lift these cards a little out of the hand.
   * @param {number[]} ids
   * @param {() => void} [onRaisedTap] what a tap on one of them does
   */
  raise(ids, onRaisedTap) {
    this.#onRaisedTap = onRaisedTap;
    for (const [id, element] of this.#cards) element.classList.toggle("raised", ids.includes(id));
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !this.#groups.length) return;
    const shape = this.#deck.back?.shape ?? USUAL_SHAPE;
    const plans = [1, 2, 3].map((rowCount) => {
      const perRow = Math.ceil(this.#groups.length / rowCount);
      const rows = [0, 1, 2].map((row) => this.#groups.slice(row * perRow, (row + 1) * perRow));
      const filled = rows.filter((row) => row.length);
      const across = filled.map(
        (row) => width / (1 + (row.length - 1) * LEAST_SHOWING + tuckedIn(row) * TUCKED),
      );
      const down = Math.min(TALLEST_CARD, height / filled.length - CAPTION_HEIGHT) * shape;
      return { rows: filled, cardWidth: Math.min(down, ...across) };
    });
    const { rows, cardWidth } = plans.reduce((best, plan) => (plan.cardWidth > best.cardWidth ? plan : best));
    const cardHeight = cardWidth / shape;
    const rowHeight = cardHeight + CAPTION_HEIGHT;
    styled(this.element, { "card-width": `${cardWidth}px`, "card-height": `${cardHeight}px` });

    let depth = 0;
    rows.forEach((row, rowIndex) => {
      const tucked = tuckedIn(row);
      const roomy = (width - row.length * (cardWidth + GAP)) / (tucked || 1);
      const innerStep = Math.min(cardWidth * 0.45, Math.max(cardWidth * TUCKED, roomy));
      const outerStep = Math.min(
        cardWidth + GAP,
        (width - cardWidth - tucked * innerStep) / (row.length - 1 || 1),
      );
      const y = height - (rows.length - rowIndex) * rowHeight;
      let x = (width - cardWidth - tucked * innerStep - (row.length - 1) * outerStep) / 2;
      row.forEach(({ ids, caption }, place) => {
        const span = (ids.length - 1) * innerStep;
        const showing = place === row.length - 1 ? cardWidth : Math.min(outerStep, cardWidth);
        caption.style.translate = `${x}px ${y + cardHeight}px`;
        caption.style.width = `${span + showing}px`;
        ids.forEach((id, index) => {
          const { style } = /** @type {HTMLElement} */ (this.#cards.get(id));
          style.translate = `${Math.round(x + index * innerStep)}px ${Math.round(y)}px`;
          style.zIndex = String(++depth);
        });
        x += span + outerStep;
      });
    });
  }
}

/** @param {{ids: number[]}[]} row */
function tuckedIn(row) {
  return row.reduce((count, group) => count + group.ids.length - 1, 0);
}
