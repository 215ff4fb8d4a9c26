/** The table in words, for speech and the "My cards" dialog: the hand, the other players and recent events. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {Deck} from "../types.js" */
/** @import {Board} from "./board.js" */

import { createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { openFullDialog } from "../components/dialog.js";
import { el } from "../core/dom.js";
import { formatList, translate } from "../core/messages.js";
import { getSetLine } from "./set_lines.js";

/** Return the titles of some cards as a list in words. @param {Deck} deck @param {number[]} ids */
export function formatTitles(deck, ids) {
  return formatList(ids.map((id) => deck.cards[id].title));
}

/** Return a line such as "Sam: 3 cards and 1 family". @param {string} name @param {string[]} tallies */
export function formatTallies(name, tallies) {
  return translate("tally", { name, tallies: formatList(tallies) });
}

/** @param {RuleSet} ruleSet @param {Board} board */
function listHandLines(ruleSet, board) {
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

/**
 * Open the "My cards" dialog, and return a function that closes it.
 * @param {RuleSet} ruleSet @param {Board} board @param {string[]} events since the viewer last moved
 */
export function showSummary(ruleSet, board, events) {
  /** @param {number[]} ids */
  function createPictures(ids) {
    const cards = ids.map((id) => board.createCard(id));
    return Object.assign(createFan(cards, 0.45), { ariaHidden: "true" });
  }
  const text = [
    ...listHandLines(ruleSet, board).map(([line, ids]) =>
      el(ids.length ? "p.held-line" : "p", ids.length > 0 && createPictures(ids), line),
    ),
    el("h3", translate("atTheTable")),
    ...ruleSet.describeTable(board).map((line) => el("p", line)),
    events.length > 0 && el("h3", translate("sinceYourMove")),
    ...events.map((line) => el("p", line)),
    board.pinnedLine.sets.length > 0 && el("h3", translate("didYouKnow")),
    ...board.pinnedLine.sets.map((ids) => el("p.held-line", createPictures(ids), getSetLine(board, ids))),
  ];
  let dismiss = () => {};
  openFullDialog("summary", translate("myCards"), (close) => {
    dismiss = close;
    return { text, bar: [createButton(translate("close"), "cross", close, ".gold")] };
  });
  return dismiss;
}
