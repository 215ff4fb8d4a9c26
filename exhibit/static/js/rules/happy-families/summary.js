/** A game of `happy-families` in words. */

/** @import {HandLine} from "../types.js" */
/** @import {FamiliesBoard} from "./board.js" */

import { translate, translateCount } from "../../core/messages.js";
import { groupBySet } from "../../table/sets.js";
import { formatTallies, formatTitles } from "../../table/summary.js";

/** @param {FamiliesBoard} board @returns {HandLine[]} */
export function describeHand(board) {
  const { deck } = board;
  const { hand, laid, part } = board.position;
  if (part === 2) {
    /** @type {HandLine[]} */
    const families = laid.map((ids) => [board.getSetName(deck.cards[ids[0]].set), ids]);
    return [[translateCount("youHoldFamilies", laid.length), []], ...families];
  }
  /** @type {HandLine[]} */
  const groups = [...groupBySet(deck, hand)].map(([set, ids]) => [
    translate("ofFamily", { name: deck.setNames[set], cards: formatTitles(deck, ids) }),
    ids,
  ]);
  return [[translateCount("youHold", hand.length), []], ...groups];
}

/** @param {FamiliesBoard} board */
export function describeTable(board) {
  const { part, handSizes, laidCounts, counters, pool } = board.position;
  const players = board.seats.map((_, seat) => {
    const tallies = [
      part === 1 && translateCount("cards", handSizes[seat]),
      laidCounts[seat] > 0 && translateCount("families", laidCounts[seat]),
      translateCount("counters", counters[seat]),
    ].filter((each) => each !== false);
    return formatTallies(board.getName(seat), tallies);
  });
  return [...players, formatTallies(translate("pool"), [translateCount("counters", pool)])];
}
