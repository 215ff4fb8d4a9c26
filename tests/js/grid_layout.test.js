import assert from "node:assert/strict";
import { test } from "node:test";

import { layOutGrid } from "../../exhibit/static/js/core/grid_layout.js";

test("a grid takes the rows that make its cells largest", () => {
  const options = { shape: 1, gap: 10 };
  assert.deepEqual(layOutGrid(6, 650, 100, options), {
    columns: 6,
    gap: 10,
    cellWidth: 100,
    cellHeight: 100,
  });
  assert.deepEqual(layOutGrid(6, 320, 210, options), {
    columns: 3,
    gap: 10,
    cellWidth: 100,
    cellHeight: 100,
  });
});

test("another row is not taken for a slight gain", () => {
  assert.equal(layOutGrid(2, 200, 210, { shape: 1, gap: 0 }).columns, 2);
  assert.equal(layOutGrid(2, 200, 230, { shape: 1, gap: 0 }).columns, 1);
});

test("cells keep to the tallest and widest allowed", () => {
  const { cellWidth, cellHeight } = layOutGrid(2, 2000, 900, { shape: 0.5, widest: 0.75, tallest: 200 });
  assert.deepEqual([cellWidth, cellHeight], [150, 200]);
});

test("in fours, no family is split across rows", () => {
  assert.equal(layOutGrid(12, 600, 200, { shape: 1, gap: 0 }).columns, 6);
  assert.equal(layOutGrid(12, 600, 200, { shape: 1, gap: 0, inFours: true }).columns, 8);
});
