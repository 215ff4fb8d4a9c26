/** A game of `pairs` in words. */

/** @import {HandLine} from "../types.js" */
/** @import {PairsBoard} from "./board.js" */

import { formatList, translate } from "../../core/messages.js";
import { getCardsName } from "../../table/scenes.js";
import { formatTallies } from "../../table/summary.js";

/** @param {PairsBoard} board @returns {HandLine[]} */
export function describeHand(board) {
  const kept = board.you === null ? [] : board.position.found[board.you];
  return kept.map((ids) => [getCardsName(board, ids), ids]);
}

/** @param {PairsBoard} board */
export function describeTable(board) {
  const { found, faceUp, remaining } = board.position;
  const faceDown = remaining.filter((place) => !faceUp.some(([turned]) => turned === place));
  const places = formatList(faceDown.map((place) => String(place + 1)));
  return [
    ...found.map((_, seat) => formatTallies(board.getName(seat), board.describePlayer(seat).tallies)),
    ...faceUp.map(([place, id]) =>
      translate("cardFaceUp", { place: place + 1, card: board.deck.cards[id].title }),
    ),
    ...(faceDown.length ? [translate("stillFaceDown", { places })] : []),
  ];
}
