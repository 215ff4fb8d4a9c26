import assert from "node:assert/strict";
import { test } from "node:test";

import "./tables.js";

import { isGoodNews } from "../../exhibit/static/js/table/podium.js";

const seats = [{ isPerson: true }, { isPerson: true }, { isPerson: false }];
/** What each of two phones makes of a result, and then a screen that both people look at. */
const listCheers = (winners, loser = null) =>
  [0, 1, null].map((you) => isGoodNews({ you, seats }, { winners, loser }));

test("only a screen with a winner at it celebrates", () => {
  assert.deepEqual(listCheers([0]), [true, false, true]);
  assert.deepEqual(listCheers([1, 2]), [false, true, true]);
  assert.deepEqual(listCheers([2]), [false, false, false]);
  assert.deepEqual(listCheers([]), [false, false, false]);
});

test("no screen celebrates in front of the loser", () => {
  assert.deepEqual(listCheers([], 0), [false, true, false]);
  assert.deepEqual(listCheers([], 2), [true, true, true]);
});
