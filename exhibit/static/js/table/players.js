/** @import {Deck, Position, Seat} from "../types.js" */
/** @import {Mood} from "../parts/faces.js" */

import { el, fill, image, styled, times } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { counted, words } from "../core/settings.js";
import { cardBack } from "../parts/cards.js";
import { drawingOf } from "../parts/faces.js";

const MOST_CARDS_DRAWN = 8;
/** @type {Mood[]} */
const MOODS = ["calm", "glad", "oh", "thinking"];

/** One of the others, behind the far edge of the table. */
export class Player {
  #cards = el(".player-cards");
  #plate = el(".player-plate");
  #faces;
  #deck;
  #number;

  /** @param {Deck} deck @param {Seat} seat @param {number} number */
  constructor(deck, seat, number) {
    this.#deck = deck;
    this.#number = number;
    this.seat = seat;
    // Every mood is in the page from the start, so that a change of face does not flicker.
    this.#faces = MOODS.map((mood) => image(drawingOf(seat.character, mood)));
    /** Where cards fly to and from. */
    this.grip = el(".player-grip");
    this.element = el(
      ".player",
      el(".player-body", ...this.#faces),
      el(".player-front", image(drawingOf(seat.character, "arms"))),
      this.#cards,
      el(".player-front", image(drawingOf(seat.character, "hands"))),
      this.grip,
      this.#plate,
    );
    this.feel("calm");
  }

  /** @param {Mood} mood */
  feel(mood) {
    this.#faces.forEach((face, index) => (face.hidden = MOODS[index] !== mood));
  }

  /** @param {Position} position @param {boolean} isOffering whether the cards are out on the table */
  show(position, isOffering) {
    const size = position.handSizes[this.#number];
    const families = position.laidCounts[this.#number];
    const count = Math.min(MOST_CARDS_DRAWN, isOffering ? 0 : position.part === 2 ? families : size);
    if (count !== this.#cards.childElementCount) {
      const backs = times(count, (index) => styled(cardBack(this.#deck), { place: index - (count - 1) / 2 }));
      styled(fill(this.#cards, ...backs), { count });
    }
    fill(
      this.#plate,
      el(
        "strong",
        fitted(this.seat.covered ? words("away", { name: this.seat.name }) : this.seat.name, "display"),
      ),
      el("small", ...this.#tallies(position, size, families).map((tally) => el("span", tally))),
    );
  }

  /** @param {Position} position @param {number} size @param {number} families */
  #tallies(position, size, families) {
    if (this.#deck.ruleSet === "old-maid") {
      return [size || !position.laidCounts.some(Boolean) ? counted("cards", size) : words("safe")];
    }
    if (position.part === 2) return [counted("families", families)];
    return [counted("cards", size), ...(families ? [counted("families", families)] : [])];
  }
}
