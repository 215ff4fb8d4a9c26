/** @import {Mood} from "../components/portraits.js" */
/** @import {Deck, Seat} from "../types.js" */

import { createCardBack } from "../components/cards.js";
import { getCharacterImageUrl } from "../components/portraits.js";
import { createImage, el, renderIfChanged, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";

const MAX_CARDS_DRAWN = 8;
/** @type {Mood[]} */
const MOODS = ["calm", "glad", "oh", "thinking"];

/** Another player, drawn behind the far edge of the table. */
export class Player {
  #cards = el(".player-cards");
  #name = el("strong");
  #tally = el("small");
  #faces;
  #deck;

  /** @param {Deck} deck @param {Seat} seat */
  constructor(deck, seat) {
    this.#deck = deck;

    this.seat = seat;
    // Every mood is in the page from the start, so that a change of face does not flicker.
    this.#faces = MOODS.map((mood) => createImage(getCharacterImageUrl(seat.character, mood)));
    /** Where cards fly to and from. */
    this.grip = el(".player-grip");
    this.element = el(
      ".player",
      el(".player-body", ...this.#faces),
      el(".player-front", createImage(getCharacterImageUrl(seat.character, "arms"))),
      this.#cards,
      el(".player-front", createImage(getCharacterImageUrl(seat.character, "hands"))),
      this.grip,
      el(".player-plate", this.#name, this.#tally),
    );
    this.setMood("calm");
  }

  /** @param {Mood} mood */
  setMood(mood) {
    this.#faces.forEach((face, index) => (face.hidden = MOODS[index] !== mood));
  }

  /** @param {{backs: number, tallies: string[]}} holding */
  show({ backs, tallies }) {
    this.#showBacks(Math.min(MAX_CARDS_DRAWN, backs));
    const name = this.seat.covered ? translate("away", { name: this.seat.name }) : this.seat.name;
    renderIfChanged(this.#name, name, () => [createFittedText(name, "display")]);
    renderIfChanged(this.#tally, tallies, () => tallies.map((tally) => el("span", tally)));
  }

  /** @param {number} count */
  #showBacks(count) {
    const backs = this.#cards;
    if (count === backs.childElementCount) return;
    while (backs.childElementCount > count) backs.lastElementChild?.remove();
    while (backs.childElementCount < count) {
      backs.append(setCssVariables(createCardBack(this.#deck), { place: backs.childElementCount }));
    }
    setCssVariables(backs, { count });
  }
}
