import assert from "node:assert/strict";
import { test } from "node:test";

import "./fake_messages.js";

import { splitForSpeech } from "../../exhibit/static/js/accessibility/speech.js";
import { Pager } from "../../exhibit/static/js/components/pager.js";
import { splitIntoPages } from "../../exhibit/static/js/core/paging.js";

test("pages fill in order, and an item that is too large gets one to itself", () => {
  const fits = (page) => page.reduce((sum, size) => sum + size) <= 10;
  assert.deepEqual(splitIntoPages([4, 6, 1, 30, 2], fits), [[4, 6], [1], [30], [2]]);
  assert.deepEqual(splitIntoPages([30], fits), [[30]]);
});

test("a pager goes round, unless it is told what lies past the end", () => {
  const turns = [];
  const onTurn = (page) => turns.push(`page ${page}`);
  for (const pager of [new Pager(onTurn), new Pager(onTurn, (by) => turns.push(`past ${by}`))]) {
    pager.show(0, 3);
    pager.element.findAll(".key").forEach((button) => button.click());
  }
  assert.deepEqual(turns, ["page 2", "page 1", "past -1", "page 1"]);
});

test("a pager shows dots for a few pages, and a number for many", () => {
  const pager = new Pager(() => {});
  const [dots] = pager.element.findAll(".dots");
  pager.show(1, 3);
  assert.deepEqual(
    dots.children.map((dot) => dot.matches(".lit")),
    [false, true, false],
  );
  pager.show(1, 9);
  assert.equal(dots.textContent, "2/9");
});

test("speech is split at lines, then sentences, then words, and loses nothing", () => {
  assert.deepEqual([...splitForSpeech(" One \n\nTwo")], ["One", "Two"]);
  const sentence = `${"word ".repeat(24)}end. `;
  assert.deepEqual([...splitForSpeech(sentence.repeat(2))], [sentence, sentence.trim()]);
  assert.deepEqual([...splitForSpeech("sevens ".repeat(30))], ["sevens ".repeat(28), "sevens sevens"]);
  assert.deepEqual(
    [...splitForSpeech("x".repeat(450))].map((piece) => piece.length),
    [200, 200, 50],
  );
});
