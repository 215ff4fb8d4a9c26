/** The table in words, for speech and "My cards": the hand and the other players. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {Deck} from "../types.js" */
/** @import {Board} from "./board.js" */

import { formatList, translate } from "../core/messages.js";

/** Return the titles of some cards as a list in words. @param {Deck} deck @param {number[]} ids */
export function formatTitles(deck, ids) {
  return formatList(ids.map((id) => deck.cards[id].title));
}

/** Return a line such as "Sam: 3 cards and 1 family". @param {string} name @param {string[]} tallies */
export function formatTallies(name, tallies) {
  // "No counters" is written to stand alone, and loses its capital after "and".
  const items = tallies.map((tally, place) => (place ? tally[0].toLowerCase() + tally.slice(1) : tally));
  return translate("tally", { name, tallies: formatList(items) });
}

/** @param {RuleSet} ruleSet @param {Board} board */
export function listHandLines(ruleSet, board) {
  return board.you === null ? [] : ruleSet.describeHand(board);
}

/** @param {RuleSet} ruleSet @param {Board} board */
export function formatHand(ruleSet, board) {
  return listHandLines(ruleSet, board)
    .map(([text]) => text)
    .join("\n");
}

/** @param {RuleSet} ruleSet @param {Board} board */
export function formatTable(ruleSet, board) {
  return [formatHand(ruleSet, board), ...ruleSet.describeTable(board)].join("\n");
}
