import assert from "node:assert/strict";
import { test } from "node:test";

import { parseCells, pasteCells } from "../../exhibit/static/js/desk/clipboard.js";

test("rows and cells are split, whichever line ending the spreadsheet used", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    assert.deepEqual(parseCells(`a\tb${end}\td${end}`), [
      ["a", "b"],
      ["", "d"],
    ]);
  }
});

test("a single cell is left for the browser to paste", () => {
  assert.equal(parseCells("one cell\r\n"), null);
  assert.equal(parseCells(""), null);
});

test("pasting fills the boxes that exist, and counts the cells left over", () => {
  const boxes = [[{ value: "old" }], [{ value: "old" }]];
  const findBox = (down, across) => boxes[down]?.[across];
  assert.equal(pasteCells([["a"], [""]], findBox), "Filled 2 cells.");
  assert.deepEqual(boxes.flat(), [{ value: "a" }, { value: "" }]);
  assert.equal(
    pasteCells([["a", "b"], ["c"], ["d"]], findBox),
    "Filled 2 cells. There was no box for 2 more.",
  );
});
