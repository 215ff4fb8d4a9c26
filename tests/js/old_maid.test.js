import assert from "node:assert/strict";
import { test } from "node:test";

import { buildBoard, buildDeck, offer } from "./tables.js";

import { oldMaid } from "../../exhibit/static/js/rules/old-maid/index.js";
import { getCardsName } from "../../exhibit/static/js/table/scenes.js";
import { formatHand, formatTable } from "../../exhibit/static/js/table/summary.js";

const DECK = buildDeck([2, 2, 2, 1], { oddSet: 3, oddName: "the odd one" });
const POSITION = { hand: [6, 2], handSizes: [2, 1, 0], laidCounts: [0, 1, 1] };

test("each card in the hand has its own caption, and a pair is named by its set", () => {
  const board = buildBoard(oldMaid, DECK, POSITION);
  assert.deepEqual(board.groupHand(), [
    { name: "B1", ids: [2] },
    { name: "D1", ids: [6] },
  ]);
  assert.equal(getCardsName(board, [0, 1]), "A");
});

test("a player with no cards is safe, but not before the deal", () => {
  assert.deepEqual(buildBoard(oldMaid, DECK).describePlayer(2).tallies, ["No cards"]);
  assert.deepEqual(buildBoard(oldMaid, DECK, POSITION).describePlayer(2).tallies, ["safe"]);
});

test("the offered cards leave their owner's hands, and tapping one draws it", () => {
  const board = buildBoard(oldMaid, DECK, { ...POSITION, handSizes: [1, 2, 0] });
  const moves = [
    ["draw", 0, 0],
    ["draw", 1, 0],
  ];
  const played = offer(oldMaid, board, { moves, facing: 1 });
  assert.equal(board.describePlayer(1).backs, 0);
  board.middle.findAll(".offered")[1].click();
  assert.deepEqual(played, [moves[1]]);
  board.clearOffer();
  assert.equal(board.describePlayer(1).backs, 2);
});

test("the summary lists the hand, then what everyone holds", () => {
  assert.deepEqual(formatTable(oldMaid, buildBoard(oldMaid, DECK, POSITION)).split("\n"), [
    "You have 2 cards.",
    "B1",
    "D1",
    "You: 2 cards",
    "Sam: 1 card",
    "Mina: No cards",
  ]);
});

test("a screen that shows only the table describes no hand", () => {
  const board = Object.assign(buildBoard(oldMaid, DECK, POSITION), { you: null });
  assert.equal(formatHand(oldMaid, board), "");
});

test("only the viewer's own draw delays its prompt, and only their going out offers Skip", () => {
  const board = buildBoard(oldMaid, DECK);
  assert.deepEqual(
    [0, 1].map((seat) => oldMaid.steps.drew.setsOwnPrompt(board, { seat })),
    [true, false],
  );
  assert.deepEqual(
    [0, 1].map((seat) => oldMaid.steps.out.leavesViewerOut(board, { seat })),
    [true, false],
  );
});

test("the help shows a pair and the odd card from the deck in use", () => {
  const panels = oldMaid.createHelpPanels(DECK);
  const names = panels.map(([picture]) => picture.findAll(".card").map((card) => card.ariaLabel));
  assert.deepEqual([names[1], names[3]], [["A1", "A2"], ["D1"]]);
});

test("a game that is called off scores the cards left", () => {
  assert.equal(oldMaid.formatScore(buildBoard(oldMaid, DECK, POSITION), 1), "1 card");
});
