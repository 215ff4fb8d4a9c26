/** A game of `snap` in words. */

/** @import {HandLine} from "../types.js" */
/** @import {SnapBoard} from "./board.js" */

import { formatList, translate, translateCount } from "../../core/messages.js";
import { formatTallies } from "../../table/summary.js";

/** @param {SnapBoard} board */
export function describeTops(board) {
  const names = board.listDrawnSeats().map((seat) => board.getTopName(seat));
  return names.some(Boolean) ? translate("snapShowing", { cards: formatList(names.filter(Boolean)) }) : "";
}

/** @param {SnapBoard} board @returns {HandLine[]} */
export function describeHand(board) {
  return [[translateCount("youHold", board.countCards(board.you ?? 0)), []]];
}

/** @param {SnapBoard} board */
export function describeTable(board) {
  const players = board.seats.map((_, seat) =>
    formatTallies(board.getName(seat), [translateCount("cards", board.countCards(seat))]),
  );
  return [...players, translateCount("snapTurns", board.position.turnsLeft), describeTops(board)].filter(
    Boolean,
  );
}
