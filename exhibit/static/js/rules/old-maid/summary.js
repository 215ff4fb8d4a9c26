/** A game of `old-maid` in words. */

/** @import {HandLine} from "../types.js" */
/** @import {OldMaidBoard} from "./board.js" */

import { translateCount } from "../../core/messages.js";
import { groupBySet } from "../../table/sets.js";
import { formatTallies, formatTitles } from "../../table/summary.js";

/** @param {OldMaidBoard} board @returns {HandLine[]} */
export function describeHand({ deck, position: { hand } }) {
  /** @type {HandLine[]} */
  const lines = [...groupBySet(deck, hand).values()].map((ids) => [formatTitles(deck, ids), ids]);
  return [[translateCount("youHold", hand.length), []], ...lines];
}

/** @param {OldMaidBoard} board */
export function describeTable(board) {
  return board.position.handSizes.map((size, seat) =>
    formatTallies(board.getName(seat), [translateCount("cards", size)]),
  );
}
