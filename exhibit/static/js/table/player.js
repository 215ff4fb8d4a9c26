/** @import {Deck, Position, Seat} from "../types.js" */
/** @import {Mood} from "../components/portraits.js" */

import { el, image, refill, styled } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { counted, words } from "../core/settings.js";
import { cardBack } from "../components/cards.js";
import { drawingOf } from "../components/portraits.js";

const MOST_CARDS_DRAWN = 8;
/** @type {Mood[]} */
const MOODS = ["calm", "glad", "oh", "thinking"];

/** One of the others, behind the far edge of the table. */
export class Player {
  #cards = el(".player-cards");
  #name = el("strong");
  #tally = el("small");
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
      el(".player-plate", this.#name, this.#tally),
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
    this.#hold(count);
    const name = this.seat.covered ? words("away", { name: this.seat.name }) : this.seat.name;
    refill(this.#name, name, () => [fitted(name, "display")]);
    const tallies = this.#tallies(position, size, families);
    refill(this.#tally, tallies, () => tallies.map((tally) => el("span", tally)));
  }

  /** @param {number} count */
  #hold(count) {
    const backs = this.#cards;
    if (count === backs.childElementCount) return;
    while (backs.childElementCount > count) backs.lastElementChild?.remove();
    while (backs.childElementCount < count) {
      backs.append(styled(cardBack(this.#deck), { place: backs.childElementCount }));
    }
    styled(backs, { count });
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
