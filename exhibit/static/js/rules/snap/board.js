/** The snap rule set's table: every player holds a stock, with a face-up pile in front of them. */

/** @import {Deck, TableState} from "../../types.js" */
/** @import {SnapPosition} from "./types.js" */

import { setCardShape } from "../../components/cards.js";
import { createPortrait } from "../../components/portraits.js";
import { el, renderIfChanged, setChildren, setCssVariables, times } from "../../core/dom.js";
import { translate, translateCount } from "../../core/messages.js";
import { settings } from "../../core/settings.js";
import { createFittedText } from "../../core/sizing.js";
import { Board } from "../../table/board.js";
import { Pads } from "./pads.js";
import { describeTops } from "./summary.js";

const MAX_CARDS_UNDER_THE_TOP = 3;

/** @extends {Board<SnapPosition>} */
export class SnapBoard extends Board {
  /** Where a call or a match is shown, over the piles. */
  scene = Object.assign(el(".snap-scene"), { ariaHidden: "true" });
  #meter = el(".snap-meter");
  /** The face-up cards in words, for a listener who asks to hear the screen again. */
  #tops = el("p.unseen.told");
  #places;
  #piles;

  /** @param {Deck} deck @param {TableState} state */
  constructor(deck, state) {
    const zeros = () => state.seats.map(() => 0);
    const tops = state.seats.map(() => null);
    super(deck, state, { tops, pileSizes: zeros(), stockSizes: zeros(), turnsLeft: 0, turnLimit: 0 });
    this.#piles = state.seats.map(() => el(".snap-pile"));
    this.#places = state.seats.map(({ character }, seat) =>
      el(".snap-place", el(".snap-spot", this.#piles[seat], createPortrait(character))),
    );
    const order = sortSeats(state.seats);
    const people = order.filter((seat) => state.holds.includes(seat));
    this.pads = new Pads(state.seats, people);
    const piles = el(".snap-piles", ...order.map((seat) => this.#places[seat]), this.scene);
    piles.dataset.seats = String(order.length);
    setCardShape(this.element, deck);
    setCssVariables(this.element, { seats: order.length, "card-shape": deck.shape });
    this.element.classList.add("snap");
    this.arrange([this.otherPlayers, piles, this.promptPlace], [this.middle, this.buttons]);
    this.present("step", this.pads.element, el(".snap-tools", this.#meter, this.pads.takeTime), this.#tops);
  }

  listDrawnSeats() {
    return sortSeats(this.seats);
  }

  draw() {
    super.draw();
    const { tops, pileSizes, turnsLeft, turnLimit } = this.position;
    this.#piles.forEach((pile, seat) => {
      const top = tops[seat];
      const under = Math.min(MAX_CARDS_UNDER_THE_TOP, pileSizes[seat] - 1);
      renderIfChanged(pile, [top, pileSizes[seat]], () =>
        top === null ? [] : [...times(under, () => el("i")), this.createCard(top)],
      );
      this.#places[seat].classList.toggle("out", this.isOut(seat));
      this.pads.setOut(seat, this.isOut(seat));
    });
    this.#tops.textContent = describeTops(this);
    setCssVariables(this.#meter, { left: turnLimit ? turnsLeft / turnLimit : 1 });
    renderIfChanged(this.#meter, [turnsLeft, turnLimit], () => [
      el("i"),
      createFittedText(turnLimit ? translateCount("snapTurns", turnsLeft) : "\u00a0"),
    ]);
  }

  clearOffer() {
    this.pads.close();
    this.markPiles([]);
    setChildren(this.scene);
  }

  /** Make these piles stand out, and no others. @param {number[]} seats */
  markPiles(seats) {
    this.#piles.forEach((pile, seat) => pile.classList.toggle("matching", seats.includes(seat)));
  }

  /** @param {number} seat */
  getPile(seat) {
    return this.#piles[seat];
  }

  /** @param {number} seat */
  countCards(seat) {
    return this.position.pileSizes[seat] + this.position.stockSizes[seat];
  }

  /** Before the deal, nobody is out. @param {number} seat */
  isOut(seat) {
    return this.position.turnLimit > 0 && this.countCards(seat) === 0;
  }

  /** Return the name of the set on top of a pile, or blank. @param {number} seat */
  getTopName(seat) {
    const top = this.position.tops[seat];
    return top === null ? "" : this.getSetName(this.deck.cards[top].set);
  }

  /** @param {number} seat */
  describePlayer(seat) {
    const tally = this.isOut(seat) ? translate("snapOut") : translateCount("cards", this.countCards(seat));
    return { backs: this.position.stockSizes[seat], tallies: [tally] };
  }
}

/** List the seats as the set-up screen shows them, so that nobody's button moves between games. */
function sortSeats(/** @type {TableState["seats"]} */ seats) {
  const characters = seats.map(({ character }) => character);
  return settings.characters
    .map(({ character }) => characters.indexOf(character))
    .filter((seat) => seat >= 0);
}
