/** The old-maid rule set's table, with a count of the pairs found. */

/** @import {TableState} from "../../types.js" */
/** @import {OldMaidDeck} from "./types.js" */

import { el, renderIfChanged, times } from "../../core/dom.js";
import { translate, translateCount } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { HandBoard, createEmptyPosition } from "../../table/hand_board.js";

export class OldMaidBoard extends HandBoard {
  /** The seat whose cards are spread in the middle. @type {number | null} */
  offering = null;

  /** @param {OldMaidDeck} deck @param {TableState} state */
  constructor(deck, state) {
    super(deck, state, createEmptyPosition(state.seats));
    this.oddSet = deck.oddSet;
    this.oddName = deck.oddName;
  }

  draw() {
    super.draw();
    const total = (this.deck.cards.length - 1) / 2;
    const found = this.position.laidCounts.reduce((sum, count) => sum + count, 0);
    renderIfChanged(this.common, found, () => [
      el(".dots", ...times(total, (index) => el(index < found ? "i.lit" : "i"))),
      el("p", createFittedText(translate("pairsFound", { found, total }))),
    ]);
  }

  clearOffer() {
    this.offering = null;
  }

  /** @param {number} seat */
  describePlayer(seat) {
    const { handSizes, laidCounts } = this.position;
    // Before the deal, an empty hand is not yet safe.
    const isSafe = handSizes[seat] === 0 && laidCounts.some(Boolean);
    return {
      backs: seat === this.offering ? 0 : handSizes[seat],
      tallies: [isSafe ? translate("safe") : translateCount("cards", handSizes[seat])],
    };
  }

  describeOwnPile() {
    return [translate("yourPairs")];
  }
}
