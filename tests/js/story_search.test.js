import assert from "node:assert/strict";
import { test } from "node:test";

import { PARTS, findDirection, findPart, isInPart } from "../../exhibit/static/js/story/search.js";

test("the ring finds any region in the part that the hint names", () => {
  for (const size of [0.01, 0.1, 0.34, 0.7, 1]) {
    for (let x = 0; x + size <= 1; x += 0.03) {
      for (let y = 0; y + 0.2 <= 1; y += 0.03) {
        const region = [x, y, size, 0.2];
        assert.ok(isInPart(findPart(region), region), String(region));
      }
    }
  }
});

test("the ring does not find a region that it only grazes", () => {
  const found = PARTS.filter((_, part) => isInPart(part, [0.32, 0.7, 0.3, 0.2]));
  assert.deepEqual(found, ["bottomMiddle"]);
});

test("a miss is sent towards the nearest edge of the region", () => {
  const band = [0.1, 0.4, 0.8, 0.1];
  assert.equal(findDirection({ x: 0.15, y: 0.3 }, band), "tryLower");
  assert.equal(findDirection({ x: 0.85, y: 0.6 }, band), "tryHigher");
  assert.equal(findDirection({ x: 0.01, y: 0.45 }, band), "tryRight");
  assert.equal(findDirection({ x: 0.99, y: 0.45 }, band), "tryLeft");
});
