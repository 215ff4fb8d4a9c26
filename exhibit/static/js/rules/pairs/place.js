/** One place in the grid. A card's face is in the page only while everyone may see it. */

/** @import {Pace} from "../../table/pace.js" */
/** @import {Deck} from "../../types.js" */

import { createBareButton } from "../../components/buttons.js";
import { createCardBack, createDeckCard } from "../../components/cards.js";
import { el } from "../../core/dom.js";
import { translate } from "../../core/messages.js";

const HALF_FLIP_MS = 230;
const FLAT = { transform: "rotateY(0) rotateZ(0) scale(1)" };
/** The card lifts towards the viewer as it turns. @param {number} degrees */
const edgeOn = (degrees) => ({ transform: `rotateY(${degrees}deg) rotateZ(${degrees / 18}deg) scale(1.2)` });

export class Place {
  /** @type {{card: number, element: HTMLElement} | null} */
  #face = null;
  #deck;
  #number;

  /** @param {Deck} deck @param {number} index @param {() => void} onTap */
  constructor(deck, index, onTap) {
    this.#deck = deck;
    this.#number = index + 1;
    /** The card, with a side for its back and a side for its face. */
    this.sides = el("span.sides", createCardBack(deck));
    this.button = createBareButton(".laid-card", onTap, this.sides);
    this.button.dataset.number = String(this.#number);
    this.element = el(".grid-place", this.button);
    this.#label();
  }

  get isFaceDown() {
    return !this.#face && !this.button.disabled;
  }

  /** @param {boolean} isTaken @param {number | undefined} card if it is face up */
  show(isTaken, card) {
    this.button.disabled = isTaken;
    if (card === this.#face?.card) return;
    this.#face?.element.remove();
    this.#face = card === undefined ? null : { card, element: createDeckCard(this.#deck, card) };
    if (this.#face) this.sides.append(this.#face.element);
    this.button.classList.toggle("face-up", card !== undefined);
    this.#label();
  }

  /**
   * Turn the card over. Its side is changed while it is edge on, so that at rest it is flat and drawn sharply.
   * @param {Pace} pace @param {number | undefined} card its face, or undefined to turn it face down
   */
  async flip(pace, card) {
    const quarter = card === undefined ? -90 : 90;
    this.element.classList.add("flipping");
    await pace.animate(this.sides, [FLAT, edgeOn(quarter)], HALF_FLIP_MS, 0, "ease-in");
    this.show(false, card);
    await pace.animate(this.sides, [edgeOn(-quarter), FLAT], HALF_FLIP_MS, 0, "ease-out");
    this.element.classList.remove("flipping");
  }

  #label() {
    const place = this.#number;
    this.button.ariaLabel = this.#face
      ? translate("cardFaceUp", { place, card: this.#face.element.ariaLabel ?? "" })
      : translate("cardAtPlace", { place });
  }
}
