/** The table in words: "what is in my hand", what the others have, and what has just happened. */

/** @import {Board} from "./board.js" */

import { createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { openFullDialog } from "../components/dialog.js";
import { el } from "../core/dom.js";
import { formatList, translate, translateCount } from "../core/messages.js";
import { groupBySet } from "./hand.js";

/** @param {Board} board @returns {[text: string, cards: number[]][]} */
function handLines({ deck, position, you }) {
  if (you === null) return [];
  const { hand, laid, part } = position;
  const titles = (/** @type {number[]} */ ids) => formatList(ids.map((id) => deck.cards[id].title));
  if (part === 2) {
    /** @type {[string, number[]][]} */
    const families = laid.map((ids) => [
      translate("family", { name: deck.setNames[deck.cards[ids[0]].set] }),
      ids,
    ]);
    return [[translateCount("youHoldFamilies", laid.length), []], ...families];
  }
  /** @type {[string, number[]][]} */
  const groups = [...groupBySet(deck, hand)].map(([set, ids]) => [
    deck.ruleSet === "old-maid"
      ? titles(ids)
      : translate("ofFamily", { name: deck.setNames[set], cards: titles(ids) }),
    ids,
  ]);
  return [[translateCount("youHold", hand.length), []], ...groups];
}

/** @param {Board} board */
function tableLines(board) {
  const { deck, position } = board;
  const players = board.seats.map((_, seat) => {
    const tallies = [
      position.part === 1 && translateCount("cards", position.handSizes[seat]),
      deck.counters > 0 &&
        position.laidCounts[seat] > 0 &&
        translateCount("families", position.laidCounts[seat]),
      deck.counters > 0 && translateCount("counters", position.counters[seat]),
    ];
    return translate("tally", {
      name: board.getName(seat),
      tallies: formatList(tallies.filter((each) => each !== false)),
    });
  });
  const pool = translate("tally", {
    name: translate("pool"),
    tallies: translateCount("counters", position.pool),
  });
  return deck.counters ? [...players, pool] : players;
}

/** @param {Board} board */
export function formatHand(board) {
  return handLines(board)
    .map(([text]) => text)
    .join("\n");
}

/** @param {Board} board */
export function formatTable(board) {
  return [formatHand(board), ...tableLines(board)].join("\n");
}

/** @param {Board} board @param {string[]} events since the viewer last moved @returns {() => void} closes it */
export function showSummary(board, events) {
  /** @param {number[]} ids */
  const pictures = (ids) =>
    Object.assign(
      createFan(
        ids.map((id) => board.createCard(id)),
        0.45,
      ),
      { ariaHidden: "true" },
    );
  const text = [
    ...handLines(board).map(([line, ids]) =>
      el(ids.length ? "p.held-line" : "p", ids.length > 0 && pictures(ids), line),
    ),
    el("h3", translate("atTheTable")),
    ...tableLines(board).map((line) => el("p", line)),
    events.length > 0 && el("h3", translate("sinceYourMove")),
    ...events.map((line) => el("p", line)),
  ];
  let dismiss = () => {};
  openFullDialog("summary", translate("myCards"), (close) => {
    dismiss = close;
    return { text, bar: [createButton(translate("close"), "cross", close, ".gold")] };
  });
  return dismiss;
}
