/** @import {Board} from "./board.js" */
/** The table in words: "what is in my hand", what the others have, and what has just happened. */

import { el } from "../core/dom.js";
import { counted, listed, words } from "../core/settings.js";
import { fan } from "../components/cards.js";
import { openFullDialog } from "../components/dialog.js";
import { key } from "../components/buttons.js";
import { bySet } from "./hand.js";

/** @param {Board} board @returns {[text: string, cards: number[]][]} */
function handLines({ deck, position, you }) {
  if (you === null) return [];
  const { hand, laid, part } = position;
  const titles = (/** @type {number[]} */ ids) => listed(ids.map((id) => deck.cards[id].title));
  if (part === 2) {
    /** @type {[string, number[]][]} */
    const families = laid.map((ids) => [
      words("family", { name: deck.setNames[deck.cards[ids[0]].set] }),
      ids,
    ]);
    return [[counted("youHoldFamilies", laid.length), []], ...families];
  }
  /** @type {[string, number[]][]} */
  const groups = [...bySet(deck, hand)].map(([set, ids]) => [
    deck.ruleSet === "old-maid"
      ? titles(ids)
      : words("ofFamily", { name: deck.setNames[set], cards: titles(ids) }),
    ids,
  ]);
  return [[counted("youHold", hand.length), []], ...groups];
}

/** @param {Board} board */
function tableLines(board) {
  const { deck, position } = board;
  const players = board.seats.map((_, seat) => {
    const tallies = [
      position.part === 1 && counted("cards", position.handSizes[seat]),
      deck.counters > 0 && position.laidCounts[seat] > 0 && counted("families", position.laidCounts[seat]),
      deck.counters > 0 && counted("counters", position.counters[seat]),
    ];
    return words("tally", {
      name: board.nameOf(seat),
      tallies: listed(tallies.filter((each) => each !== false)),
    });
  });
  const pool = words("tally", { name: words("pool"), tallies: counted("counters", position.pool) });
  return deck.counters ? [...players, pool] : players;
}

/** @param {Board} board */
export function handInWords(board) {
  return handLines(board)
    .map(([text]) => text)
    .join("\n");
}

/** @param {Board} board */
export function tableInWords(board) {
  return [handInWords(board), ...tableLines(board)].join("\n");
}

/** @param {Board} board @param {string[]} events since the viewer last moved @returns {() => void} closes it */
export function showSummary(board, events) {
  /** @param {number[]} ids */
  const pictures = (ids) =>
    Object.assign(
      fan(
        ids.map((id) => board.cardOf(id)),
        0.45,
      ),
      { ariaHidden: "true" },
    );
  const text = [
    ...handLines(board).map(([line, ids]) =>
      el(ids.length ? "p.held-line" : "p", ids.length > 0 && pictures(ids), line),
    ),
    el("h3", words("atTheTable")),
    ...tableLines(board).map((line) => el("p", line)),
    events.length > 0 && el("h3", words("sinceYourMove")),
    ...events.map((line) => el("p", line)),
  ];
  let dismiss = () => {};
  openFullDialog(".summary", words("myCards"), (close) => {
    dismiss = close;
    return { text, bar: [key(words("close"), "cross", close, ".gold")] };
  });
  return dismiss;
}
