import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseFactor, getCoarsestFactor, listTiles } from "../../exhibit/static/js/zoom/tiles.js";

const SCAN = { tiles: "/scan", width: 1201, height: 700 };
const WHOLE = [0, 0, SCAN.width, SCAN.height];

const listUrls = (factor, part) => listTiles(SCAN, factor, part).map(({ url }) => url);

test("the coarsest level is the first that fits in one tile", () => {
  const factors = [100, 512, 513, 1024, 1025].map((height) => getCoarsestFactor({ width: 10, height }));
  assert.deepEqual(factors, [1, 1, 2, 2, 4]);
  assert.deepEqual(listUrls(4, WHOLE), ["/scan/full/301,175/0/default.jpg"]);
});

test("tiles at an edge are cut short, and their sizes round up", () => {
  assert.deepEqual(listUrls(2, WHOLE), [
    "/scan/0,0,1024,700/512,350/0/default.jpg",
    "/scan/1024,0,177,700/89,350/0/default.jpg",
  ]);
});

test("only the tiles in view are listed, even if the view is partly off the scan", () => {
  assert.deepEqual(listUrls(1, [600, 512, 1024, 9000]), ["/scan/512,512,512,188/512,188/0/default.jpg"]);
  assert.deepEqual(listUrls(1, [-900, -900, 1, 1]), ["/scan/0,0,512,512/512,512/0/default.jpg"]);
  assert.deepEqual(listUrls(1, [-900, -900, 0, 0]), []);
});

test("a tile is stretched by a tenth at most before a finer level is used", () => {
  assert.deepEqual(
    [2, 0.56, 0.54, 0.25, 0.01].map((scale) => chooseFactor(SCAN, scale)),
    [1, 1, 2, 4, 4],
  );
});
