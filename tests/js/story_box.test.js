import assert from "node:assert/strict";
import { test } from "node:test";

import {
  formatBox,
  moveBox,
  parseBox,
  resizeBox,
  spanBox,
} from "../../exhibit/static/js/desk/stories/box.js";

test("a box stays on its picture, however it is drawn, moved or resized", () => {
  assert.deepEqual(spanBox([60, 120], [-5, 40]), [0, 40, 60, 60]);
  assert.deepEqual(moveBox([10, 10, 50, 50], [70, -70]), [50, 0, 50, 50]);
  assert.deepEqual(resizeBox([10, 10, 50, 50], [70, -70]), [10, 10, 90, 2]);
  assert.equal(formatBox([33.35, 0, 66.65, 100]), "33.4, 0, 66.6, 100");
});

test("a box is drawn only once it is typed in full", () => {
  assert.deepEqual(parseBox("10% 20; 30,40"), [10, 20, 30, 40]);
  for (const text of ["", "10 20 30", "a b c d", "60 0 41 10", "1 1 0 1"]) assert.equal(parseBox(text), null);
});
