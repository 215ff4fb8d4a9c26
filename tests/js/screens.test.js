import assert from "node:assert/strict";
import { test } from "node:test";

import "./fake_messages.js";

import { createParentButton } from "../../exhibit/static/js/components/layout.js";
import { settings } from "../../exhibit/static/js/core/settings.js";
import { sampleParade } from "../../exhibit/static/js/screens/attract.js";
import { arrangeTiles, listTiles } from "../../exhibit/static/js/screens/tiles.js";
import { SCREENS } from "../../exhibit/static/js/screens/index.js";
import { buildSetUp, loadSetUp } from "../../exhibit/static/js/screens/set_up.js";

test("every screen leads back to home, except those that nobody is at", () => {
  for (const name of Object.keys(SCREENS).filter((each) => !["attract", "resting"].includes(each))) {
    const path = [name];
    for (let parent; (parent = SCREENS[path.at(-1)].parent); path.push(parent)) {
      assert.ok(parent in SCREENS, `${path.at(-1)} has an unknown parent`);
      assert.ok(!path.includes(parent), `${name} has a loop of parents`);
    }
    assert.equal(path.at(-1), "home");
  }
});

test("heartbeats tell the attract loop, the menus and a game apart", () => {
  const states = ["attract", "home", "setUp", "table"].map((name) => SCREENS[name].state);
  assert.deepEqual(states, ["attract", "menus", "menus", "playing"]);
});

test("the way out of a screen says Home or Back, by its parent", () => {
  let presses = 0;
  const buttons = ["home", "list"].map((parent) => createParentButton({ parent, goBack: () => presses++ }));
  buttons.forEach((button) => button.click());
  assert.deepEqual(
    buttons.map((button) => button.textContent),
    ["home", "back"],
  );
  assert.equal(presses, 2);
});

test("a pack's tile has its other games and the stories about it", () => {
  const games = ["a", "b"].map((path) => ({ path, object: "pack", colour: "#123456" }));
  const stories = [
    { path: "s", objects: ["pack"] },
    { path: "t", objects: [] },
  ];
  const tiles = [["a", "b"], ["s"], ["not online"]].map((paths) => ({ paths, featured: true }));
  assert.deepEqual(listTiles({ tiles, games, stories, objects: [] }), [
    { exhibit: games[0], variants: [games[1]], stories: [stories[0]], featured: true },
    { story: stories[0], colour: "#123456", featured: true },
  ]);
});

test("the home screen has up to six tiles, with a strip when stories follow one or two packs", () => {
  const arrange = (kinds, isPhone = false) => {
    const tiles = [...kinds].map((kind) => ({
      [kind.toLowerCase() === "s" ? "story" : "exhibit"]: {},
      featured: kind < "a",
    }));
    return Object.values(arrangeTiles(tiles, isPhone)).map((list) => list.length);
  };
  assert.deepEqual(arrange("PPpSSSS"), [2, 4, 1]);
  assert.deepEqual(arrange("PPpSSSS", true), [2, 0, 5]);
  assert.deepEqual(arrange("PS"), [2, 0, 0]);
  assert.deepEqual(arrange("SPS"), [3, 0, 0]);
  assert.deepEqual(arrange("PPPS"), [4, 0, 0]);
  assert.deepEqual(arrange("SSS"), [3, 0, 0]);
  assert.deepEqual(arrange("pppppppp"), [6, 0, 2]);
  assert.deepEqual(arrange(""), [0, 0, 0]);
});

test("the parade samples both halves of the cards in turn", () => {
  const parade = sampleParade([...Array(40).keys()]);
  assert.deepEqual(parade.slice(0, 4), [0, 20, 2, 22]);
  assert.equal(new Set(parade).size, 20);
  assert.deepEqual(sampleParade([]), []);
});

const GAME = { slug: "a-game", stake: 3, fewestSeats: 3, mostSeats: 6, allowsPhones: true };

test("by default one person plays the weakest computers, for the game's own stake", () => {
  assert.deepEqual(buildSetUp(GAME, loadSetUp(GAME).choices, true), {
    game: "a-game",
    sitters: ["here", "computer", "computer"],
    quick: true,
    level: "forgetful",
    stake: 3,
  });
});

test("a game starts at its own fewest seats", () => {
  const solo = { ...GAME, fewestSeats: 1 };
  assert.deepEqual(buildSetUp(solo, loadSetUp(solo).choices, true).sitters, ["here"]);
});

test("when people play apart, a host online keeps a hand but a kiosk does not", (context) => {
  context.after(() => (settings.atKiosk = true));
  const seat = (people) => buildSetUp(GAME, { people, apart: true }, true).sitters;
  assert.deepEqual(seat([true, true, false]), ["invited", "invited", "computer"]);
  assert.deepEqual(seat([true, false, false]), ["here", "computer", "computer"]);
  settings.atKiosk = false;
  assert.deepEqual(seat([true, true, false]), ["here", "invited", "computer"]);
});
