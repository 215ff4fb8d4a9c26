/** The table, with its pool of counters. In part two, a player's families become their hand. */

/** @import {TableState} from "../../types.js" */
/** @import {FamiliesDeck, FamiliesPosition} from "./types.js" */

import { el, renderIfChanged, setCssVariables, times } from "../../core/dom.js";
import { translate, translateCount } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { getSpot } from "../../core/stage.js";
import { HandBoard, createEmptyPosition } from "../../table/hand_board.js";
import { groupBySet } from "../../table/sets.js";

const MAX_COUNTERS_DRAWN = 19;

/** @extends {HandBoard<FamiliesPosition>} */
export class FamiliesBoard extends HandBoard {
  /** @param {FamiliesDeck} deck @param {TableState} state */
  constructor(deck, state) {
    const counters = state.seats.map(() => deck.counters);
    super(deck, state, { ...createEmptyPosition(state.seats), counters, pool: 0, part: 1 });
  }

  draw() {
    super.draw();
    const { pool } = this.position;
    renderIfChanged(this.common, pool, () => createPool(pool));
  }

  getPoolSpot() {
    return getSpot(this.common.querySelector(".bowl") ?? this.common);
  }

  /** @param {number} set */
  getSetName(set) {
    return translate("family", { name: this.deck.setNames[set] });
  }

  groupHand() {
    const { part, laid, hand } = this.position;
    const families = groupBySet(this.deck, part === 2 ? laid.flat() : hand);
    return [...families].map(([set, ids]) => ({ name: this.deck.setNames[set], ids }));
  }

  /** @param {number} seat */
  describePlayer(seat) {
    const { part, handSizes, laidCounts } = this.position;
    const families = translateCount("families", laidCounts[seat]);
    if (part === 2) return { backs: laidCounts[seat], tallies: [families] };
    const cards = translateCount("cards", handSizes[seat]);
    return { backs: handSizes[seat], tallies: laidCounts[seat] ? [cards, families] : [cards] };
  }

  /** @param {number} you */
  describeOwnPile(you) {
    const families = translateCount("families", this.position.laidCounts[you]);
    return [families, ...this.describePlace(you)];
  }

  /** @param {number} seat */
  describePlace(seat) {
    return [translateCount("counters", this.position.counters[seat])];
  }

  /** @param {number[]} cards */
  addToHand(cards) {
    if (this.position.part === 2) this.position.laid = [...this.position.laid, cards];
    else super.addToHand(cards);
  }

  /** @param {number[]} cards */
  removeFromHand(cards) {
    super.removeFromHand(cards);
    this.position.laid = this.position.laid.filter((family) => !family.includes(cards[0]));
  }
}

/** @param {number} pool */
function createPool(pool) {
  // A sunflower's spiral packs any number of counters evenly.
  const heap = times(Math.min(pool, MAX_COUNTERS_DRAWN), (index) => {
    const [reach, angle] = [Math.sqrt(index + 0.4), index * 2.4];
    return setCssVariables(el("i.counter"), { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
  });
  const lines = [translate("pool"), translateCount("counters", pool)];
  return [el(".bowl", ...heap), el("p", ...lines.map((line) => createFittedText(line)))];
}
