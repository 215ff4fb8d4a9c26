import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { buildBoard, buildDeck } from "./tables.js";

import { RULE_SETS, getRuleSet } from "../../exhibit/static/js/rules/index.js";
import { getStepHandler } from "../../exhibit/static/js/table/animations.js";
import { Board } from "../../exhibit/static/js/table/board.js";
import { Offers } from "../../exhibit/static/js/table/offers.js";

const SCRIPTS = new URL("../../exhibit/static/js/", import.meta.url);

function listFolders(url) {
  return readdirSync(url, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
}

function listScripts(url) {
  const own = readdirSync(url).flatMap((name) => (name.endsWith(".js") ? new URL(name, url) : []));
  return [...own, ...listFolders(url).flatMap((name) => listScripts(new URL(`${name}/`, url)))];
}

test("every folder of rules is registered under its own name", () => {
  const folders = listFolders(new URL("rules/", SCRIPTS));
  assert.deepEqual(RULE_SETS.map(({ name }) => name).sort(), folders.sort());
  for (const name of folders) assert.equal(getRuleSet(name).name, name);
});

test("no script outside a rule set's folder names it, except the registry", () => {
  for (const { name } of RULE_SETS) {
    // A name of one word may be an everyday word too, so it counts only as a string or in a path.
    const spelling = new RegExp(name.includes("-") ? name : `["/]${name}["/]`);
    const naming = listScripts(SCRIPTS)
      .filter((url) => spelling.test(readFileSync(url, "utf8")))
      .map((url) => url.href.slice(SCRIPTS.href.length));
    assert.deepEqual(
      naming.filter((path) => !path.startsWith(`rules/${name}/`)),
      ["rules/index.js"],
    );
  }
});

test("an unknown rule set or step is an error that names it", () => {
  assert.throws(() => getRuleSet("whist"), /No rule set "whist"/);
  assert.throws(
    () => getStepHandler(getRuleSet("old-maid"), { code: "asked" }),
    /"old-maid" has no step "asked"/,
  );
});

/** Make the offer at a screen that two people share, for a rule set with a plain board. */
function offerOnSharedScreen(traits, you) {
  const sent = [];
  const ruleSet = {
    createBoard: (deck, state) => new Board(deck, state, {}),
    offerMoves: (board, view, turn) => (ruleSet.turn = turn),
    ...traits,
  };
  const board = buildBoard(ruleSet, buildDeck([2, 2]));
  const connection = {
    seat: you,
    refresh: () => sent.push(["refresh", connection.seat]),
    play: (move, version) => sent.push([move, version, connection.seat]),
    fetchHint: async () => "a hint",
  };
  const view = { turn: 1, prompt: "", result: null, moves: you === null ? [] : ["a move"] };
  new Offers(ruleSet, board, connection, null).make(
    { you, holds: [0, 1], version: 7, seats: board.seats },
    view,
  );
  return { board, sent, turn: ruleSet.turn };
}

test("secret hands wait behind a curtain until their owner asks", () => {
  const { board, sent } = offerOnSharedScreen({ hasSecretHands: true }, null);
  assert.equal(board.element.dataset.showing, "curtain");
  assert.deepEqual(sent, []);
  board.middle.findAll(".move")[0].click();
  assert.deepEqual(sent, [["refresh", 1]]);
});

test("a game with no secret hands goes straight to the next player", () => {
  assert.deepEqual(offerOnSharedScreen({ hasSecretHands: false }, null).sent, [["refresh", 1]]);
});

test("a move is sent once, and with the hand hidden if moves are announced", () => {
  for (const [announcesMoves, seat] of [
    [true, null],
    [false, 1],
  ]) {
    const { sent, turn } = offerOnSharedScreen({ announcesMoves }, 1);
    turn.play("a move");
    turn.play("a move");
    assert.deepEqual(sent, [["a move", 7, seat]]);
  }
});

test("a hint that arrives after the move is dropped", async () => {
  const { turn } = offerOnSharedScreen({}, 1);
  assert.equal(await turn.fetchHint(), "a hint");
  const late = turn.fetchHint();
  turn.play("a move");
  assert.equal(await late, null);
});
