import assert from "node:assert/strict";
import { test } from "node:test";

import { buildBoard, buildDeck, offer } from "./tables.js";

import { happyFamilies } from "../../exhibit/static/js/rules/happy-families/index.js";
import { formatTable } from "../../exhibit/static/js/table/summary.js";

const DECK = buildDeck([4, 4, 4], { counters: 10 });
const PART_ONE = {
  hand: [5, 0, 1],
  handSizes: [3, 4, 1],
  laidCounts: [0, 1, 0],
  counters: [7, 7, 7],
  pool: 9,
};
const PART_TWO = { part: 2, laid: [[4, 5, 6, 7]], laidCounts: [1, 2, 0], counters: [7, 11, 7], pool: 5 };

const build = (position) => buildBoard(happyFamilies, DECK, structuredClone(position));
const readButtons = (board, selector) => board.middle.findAll(selector).map((button) => button.textContent);

test("the hand is grouped by family, and in part two is the families laid down", () => {
  assert.deepEqual(build(PART_ONE).groupHand(), [
    { name: "A", ids: [0, 1] },
    { name: "B", ids: [5] },
  ]);
  assert.deepEqual(build(PART_TWO).groupHand(), [{ name: "B", ids: [4, 5, 6, 7] }]);
});

test("a player's tallies count cards in part one, and families once they have any", () => {
  assert.deepEqual(build(PART_ONE).describePlayer(1), { backs: 4, tallies: ["4 cards", "1 family"] });
  assert.deepEqual(build(PART_ONE).describePlayer(2), { backs: 1, tallies: ["1 card"] });
  assert.deepEqual(build(PART_TWO).describePlayer(1), { backs: 2, tallies: ["2 families"] });
});

test("in part two, whole families are gained and lost", () => {
  const board = build(PART_TWO);
  board.addToHand([0, 1, 2, 3]);
  board.removeFromHand([4, 5, 6, 7]);
  assert.deepEqual([board.position.hand, board.position.laid], [[], [[0, 1, 2, 3]]]);
});

test("the summary of part one", () => {
  assert.deepEqual(formatTable(happyFamilies, build(PART_ONE)).split("\n"), [
    "You have 3 cards.",
    "A family: A1 and A2",
    "B family: B2",
    "You: 3 cards and 7 counters",
    "Sam: 4 cards, 1 family and 7 counters",
    "Mina: 1 card and 7 counters",
    "pool: 9 counters",
  ]);
});

test("the summary of part two", () => {
  assert.deepEqual(formatTable(happyFamilies, build(PART_TWO)).split("\n"), [
    "You have 1 family.",
    "B family",
    "You: 1 family and 7 counters",
    "Sam: 2 families and 11 counters",
    "Mina: 7 counters",
    "pool: 5 counters",
  ]);
});

test("an ask is a family, then a member, then a player from the left", () => {
  const board = build(PART_ONE);
  const moves = [2, 3].flatMap((card) => [2, 1].map((seat) => ["ask", card, seat]));
  const played = offer(happyFamilies, board, { moves, wanted: [] });
  board.middle.findAll(".family")[0].click();
  board.middle.findAll(".member")[1].click();
  assert.deepEqual(readButtons(board, ".move"), ["Ask Sam", "Ask Mina"]);
  board.middle.findAll(".move")[1].click();
  assert.deepEqual(played, [["ask", 3, 2]]);
});

test("a choice with only one answer is skipped", () => {
  const board = build(PART_ONE);
  const played = offer(happyFamilies, board, { moves: [["ask", 3, 1]], wanted: [] });
  board.middle.findAll(".family")[0].click();
  assert.deepEqual(played, [["ask", 3, 1]]);
});

test("a hint highlights a player but plays nothing, and part two has none", async () => {
  const board = build(PART_ONE);
  const moves = [1, 2].map((seat) => ["ask", 3, seat]);
  const played = offer(happyFamilies, board, { moves, wanted: [] }, async () => ({
    move: moves[1],
    reason: "",
  }));
  board.extraButton.children[0].click();
  await new Promise(setImmediate);
  assert.deepEqual([readButtons(board, ".gold"), played], [["Ask Mina"], []]);

  const later = build(PART_TWO);
  offer(happyFamilies, later, { moves: [["ask-family", 0, 1]], wanted: [] });
  assert.deepEqual(later.extraButton.children, []);
});

test("the answer offered is the one that the server allows", () => {
  for (const [action, label] of [
    ["give", "hereYouAre"],
    ["refuse", "notAtHome"],
  ]) {
    const board = build(PART_ONE);
    const played = offer(happyFamilies, board, {
      moves: [[action, 0, 0]],
      wanted: [5],
      facing: 1,
      question: "?",
    });
    assert.deepEqual(readButtons(board, ".answer"), [label]);
    board.middle.findAll(".answer")[0].click();
    assert.deepEqual(played, [[action, 0, 0]]);
  }
});

test("part two leaves out a viewer who has no families", () => {
  const { leavesViewerOut } = happyFamilies.steps["part-two"];
  assert.deepEqual(
    [PART_ONE, PART_TWO].map((position) => leavesViewerOut(build(position))),
    [true, false],
  );
});

test("set-up offers the stake, and the level only while a computer plays", () => {
  const listOptions = (people) => {
    const form = {
      game: { highestStake: 5 },
      choices: { people, stake: 3 },
      createChoiceButton: (name) => name,
    };
    return happyFamilies.setUpOptions.flatMap((create) => create(form).ariaLabel ?? []);
  };
  assert.deepEqual(listOptions([true, false, true]), ["stake", "level"]);
  assert.deepEqual(listOptions([true, true, true]), ["stake"]);
});
