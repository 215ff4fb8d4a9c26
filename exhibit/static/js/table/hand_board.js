/** The table of a game in which each player holds a hand and lays down sets. */

/** @import {Child} from "../core/dom.js" */
/** @import {Deck, Seat, TableState} from "../types.js" */
/** @import {HandGroup} from "./hand.js" */

import { preferences } from "../accessibility/preferences.js";
import { createCardBack } from "../components/cards.js";
import { el, renderIfChanged, setCssVariables, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { groupBySet } from "./sets.js";

/**
 * @typedef {object} HandPosition
 * @property {number[]} hand the viewer's cards
 * @property {number[]} handSizes by seat
 * @property {number[][]} laid the sets that the viewer has laid down
 * @property {number[]} laidCounts by seat
 */

const MAX_PILES_DRAWN = 9;

/** Return the position before the deal. @param {Seat[]} seats @returns {HandPosition} */
export function createEmptyPosition(seats) {
  return { hand: [], handSizes: seats.map(() => 0), laid: [], laidCounts: seats.map(() => 0) };
}

/**
 * @template {HandPosition} [Position=HandPosition]
 * @extends {Board<Position>}
 */
export class HandBoard extends Board {
  ownPile = el(".own-pile");
  /** For whatever belongs to nobody. A subclass fills it. */
  common = el(".common");
  /** Everyone's piles, on a screen that shows only the table. */
  #places = el(".places");

  /** @param {Deck} deck @param {TableState} state @param {Position} position before the deal */
  constructor(deck, state, position) {
    super(deck, state, position);
    this.hand = new Hand(deck, this.pace);
    const far = [this.otherPlayers, this.ownPile, this.common, this.promptPlace];
    // Large text leaves room only for the prompt, the hand and the choices. The rest is under My cards.
    if (preferences.largeText) this.arrange([...far, this.hand.element], [this.middle, this.buttons]);
    else this.arrange(far, [this.middle, this.hand.element, this.#places, this.buttons]);
  }

  get ownPlace() {
    return this.hand.element;
  }

  /** @param {TableState} state */
  seatPlayers(state) {
    if (state.you !== this.you) Object.assign(this.position, { hand: [], laid: [] });
    super.seatPlayers(state);
  }

  draw() {
    super.draw();
    this.hand.show(this.groupHand());
    this.#drawOwnPile();
    this.#drawPlaces();
  }

  /** @param {string} kind @param {...Child} children */
  present(kind, ...children) {
    super.present(kind, ...children);
    this.hand.raise([]);
  }

  /** Return the viewer's cards in captioned groups. Here each card is a group. @returns {HandGroup[]} */
  groupHand() {
    const ids = [...groupBySet(this.deck, this.position.hand).values()].flat();
    return ids.map((id) => ({ name: this.deck.cards[id].title, ids: [id] }));
  }

  /** Return the lines of text beside the viewer's pile. @type {(you: number) => string[]} */
  describeOwnPile() {
    return [translate("you")];
  }

  /** Return the lines of text under a player's name in `#places`. @type {(seat: number) => string[]} */
  describePlace() {
    return [];
  }

  /** @param {number[]} cards */
  addToHand(cards) {
    this.position.hand = [...this.position.hand, ...cards];
  }

  /** @param {number[]} cards */
  removeFromHand(cards) {
    this.position.hand = this.position.hand.filter((id) => !cards.includes(id));
  }

  #drawOwnPile() {
    const { you, position } = this;
    if (you === null) return renderIfChanged(this.ownPile, null, () => []);
    const lines = this.describeOwnPile(you);
    renderIfChanged(this.ownPile, [position.laidCounts[you], lines], () => [
      this.#createPiles(you),
      el("p", ...lines.map((line) => createFittedText(line))),
    ]);
  }

  #drawPlaces() {
    const seats = this.you === null ? this.seats : [];
    const lines = seats.map((_, seat) => this.describePlace(seat));
    renderIfChanged(this.#places, this.you === null && [seats, this.position.laidCounts, lines], () =>
      seats.map(({ name }, seat) =>
        el(
          ".place",
          this.#createPiles(seat),
          createFittedText(name, "display"),
          ...lines[seat].map((line) => createFittedText(line)),
        ),
      ),
    );
  }

  /** @param {number} seat */
  #createPiles(seat) {
    const count = Math.min(this.position.laidCounts[seat], MAX_PILES_DRAWN);
    const piles = times(count, (place) => setCssVariables(el(".pile", createCardBack(this.deck)), { place }));
    return setCssVariables(el(".piles", ...piles), { count });
  }
}
