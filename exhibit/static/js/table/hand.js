/** @import {Deck} from "../types.js" */
/** @import {Pace} from "./pace.js" */

import { createDeckCard } from "../components/cards.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import { createFittedText, measureEms, observeSize } from "../core/sizing.js";
import { onTap } from "../core/taps.js";
import { layOutHand } from "./hand_layout.js";

const CAPTION_PADDING_EMS = 0.6;

/** @typedef {{name: string, ids: number[]}} HandGroup cards that share a caption */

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
    this.element = observeSize(el(".hand", this.#captions), () => this.#layOut());
  }

  /** @param {number} id */
  findCard(id) {
    return this.#cards.get(id);
  }

  /** @param {HandGroup[]} groups */
  show(groups) {
    const deck = this.#deck;
    const ids = groups.flatMap((group) => group.ids);
    if (ids.length === this.#cards.size && ids.every((id) => this.#cards.has(id))) return;
    for (const [id, element] of this.#cards) {
      if (ids.includes(id)) continue;
      element.remove();
      this.#cards.delete(id);
    }
    const before = new Map([...this.#cards.values()].map((element) => [element, element.style.translate]));
    for (const id of ids.filter((each) => !this.#cards.has(each))) {
      const element = createDeckCard(deck, id);
      onTap(element, () => element.matches(".raised") && this.#onRaisedTap?.());
      this.#cards.set(id, this.element.appendChild(element));
    }
    this.#groups = groups.map((group) => ({
      ids: group.ids,
      caption: el(".hand-caption", createFittedText(group.name)),
    }));
    setChildren(this.#captions, ...this.#groups.map((group) => group.caption));
    this.#layOut();
    for (const [element, translate] of before) {
      if (translate && translate !== element.style.translate) {
        this.#pace.animate(element, [{ translate }, { translate: element.style.translate }], 300);
      }
    }
  }

  /** Hide every card, without moving it, until `reveal` is called for it. */
  conceal() {
    const captions = this.#groups.map((group) => group.caption);
    for (const { style } of [...this.#cards.values(), ...captions]) style.visibility = "hidden";
  }

  /** @param {number} id */
  reveal(id) {
    const caption = this.#groups.find(({ ids }) => ids.includes(id))?.caption;
    for (const element of [this.#cards.get(id), caption]) element?.style.removeProperty("visibility");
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
    const [{ caption: first }] = this.#groups;
    const ems = Math.max(
      ...this.#groups.map(({ caption }) => measureEms(caption.textContent ?? "", "plain")),
    );
    const longestName = (ems + CAPTION_PADDING_EMS) * parseFloat(getComputedStyle(first).fontSize);
    const room = { width, height, caption: first.offsetHeight, longestName };
    const sizes = this.#groups.map(({ ids }) => ids.length);
    const { cardWidth, cardHeight, groups } = layOutHand(sizes, room, this.#deck.shape);
    setCssVariables(this.element, { "card-width": `${cardWidth}px`, "card-height": `${cardHeight}px` });
    let depth = 0;
    this.#groups.forEach(({ ids, caption }, index) => {
      const { x, y, step, captionX, captionY, captionWidth } = groups[index];
      caption.style.translate = `${captionX}px ${captionY}px`;
      caption.style.width = `${captionWidth}px`;
      ids.forEach((id, place) => {
        const { style } = /** @type {HTMLElement} */ (this.#cards.get(id));
        style.translate = `${Math.round(x + place * step)}px ${Math.round(y)}px`;
        style.zIndex = String(++depth);
      });
    });
  }
}
