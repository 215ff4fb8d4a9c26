import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import "./fake_messages.js";

import { createParentButton } from "../../exhibit/static/js/components/layout.js";
import { settings } from "../../exhibit/static/js/core/settings.js";
import { listFeatured, sampleParade } from "../../exhibit/static/js/screens/attract.js";
import { SCREENS, listStyleSheets } from "../../exhibit/static/js/screens/index.js";
import { buildSetUp, loadSetUp } from "../../exhibit/static/js/screens/set_up.js";

test("every screen leads back to home, except the attract loop", () => {
  for (const name of Object.keys(SCREENS).filter((each) => SCREENS[each].state !== "attract")) {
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

test("the sheets of screens and rule sets that are declared are those that exist", () => {
  const files = ["screens", "rules"].flatMap((folder) => {
    const names = readdirSync(new URL(`../../exhibit/static/css/${folder}`, import.meta.url));
    return names.map((name) => `${folder}/${name}`);
  });
  assert.deepEqual(listStyleSheets().sort(), files.sort());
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

test("the attract loop shows the featured games, or else two games, or else two objects", () => {
  const [a, b, c] = [{}, {}, { featured: true }].map((fields, id) => ({ id, ...fields }));
  assert.deepEqual(listFeatured({ games: [a, b, c], objects: [] }), [c]);
  assert.deepEqual(listFeatured({ games: [a, b, a], objects: [c] }), [a, b]);
  assert.deepEqual(listFeatured({ games: [], objects: [c, b, a] }), [c, b]);
  assert.deepEqual(listFeatured({ games: [], objects: [] }), []);
});

test("the parade samples both halves of the cards in turn", () => {
  const parade = sampleParade([...Array(40).keys()]);
  assert.deepEqual(parade.slice(0, 4), [0, 20, 2, 22]);
  assert.equal(new Set(parade).size, 20);
  assert.deepEqual(sampleParade([]), []);
});

const GAME = { slug: "a-game", stake: 3 };

test("by default one person plays the weakest computers, for the game's own stake", () => {
  assert.deepEqual(buildSetUp(GAME, loadSetUp(GAME).choices, true), {
    game: "a-game",
    sitters: ["here", "computer", "computer"],
    quick: true,
    level: "forgetful",
    stake: 3,
  });
});

test("when people play apart, a host online keeps a hand but a kiosk does not", (context) => {
  context.after(() => (settings.atKiosk = true));
  const seat = (people) => buildSetUp(GAME, { people, apart: true }, true).sitters;
  assert.deepEqual(seat([true, true, false]), ["invited", "invited", "computer"]);
  assert.deepEqual(seat([true, false, false]), ["here", "computer", "computer"]);
  settings.atKiosk = false;
  assert.deepEqual(seat([true, true, false]), ["here", "invited", "computer"]);
});
