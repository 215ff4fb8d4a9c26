import assert from "node:assert/strict";
import { test } from "node:test";

import { layOutHand } from "../../exhibit/static/js/table/hand_layout.js";

const WIDE = { width: 1372, height: 296, caption: 40 };
const PHONE = { width: 520, height: 260, caption: 26 };
const SHAPE = 0.68;
const ROUNDING = 1e-6;

const countRows = ({ groups }) => new Set(groups.map(({ y }) => y)).size;

test("a small hand is one centred row of full-height cards that do not touch", () => {
  const { cardWidth, cardHeight, groups } = layOutHand([1, 1, 1], WIDE, SHAPE);
  assert.equal(Math.round(cardHeight), WIDE.height - WIDE.caption);
  assert.ok(groups[1].x - groups[0].x > cardWidth);
  assert.equal(Math.round(groups[0].x), Math.round(WIDE.width - groups[2].x - cardWidth));
});

test("a large hand on a phone takes more rows", () => {
  const sizes = Array(12).fill(1);
  assert.equal(countRows(layOutHand(sizes, WIDE, SHAPE)), 1);
  assert.ok(countRows(layOutHand(sizes, PHONE, SHAPE)) > 1);
});

test("any hand stays in its room, with most of each group's top card showing", () => {
  for (const room of [WIDE, PHONE]) {
    for (let count = 1; count <= 24; count++) {
      for (const largest of [1, 3]) {
        const sizes = Array.from({ length: count }, (_, place) => (place % largest) + 1);
        const { cardWidth, cardHeight, groups } = layOutHand(sizes, room, SHAPE);
        assert.equal(groups.length, count);
        groups.forEach(({ x, y, step }, place) => {
          const where = `group ${place} of [${sizes}] in ${room.width}`;
          const top = x + (sizes[place] - 1) * step;
          assert.ok(x > -ROUNDING && top + cardWidth < room.width + ROUNDING, where);
          assert.ok(y > -ROUNDING && y + cardHeight + room.caption < room.height + ROUNDING, where);
          const next = groups[place + 1];
          if (next?.y === y) assert.ok(next.x - top > cardWidth * 0.6, where);
        });
      }
    }
  }
});

test("long names spread a hand out, and then take two lines, without touching or leaving the room", () => {
  const room = { width: 1848, height: 300, caption: 60, longestName: 320 };
  const spread = layOutHand([1, 1, 1, 1], room, SHAPE).groups;
  assert.ok(spread.every(({ captionWidth }) => captionWidth >= room.longestName - ROUNDING));
  assert.equal(new Set(spread.map(({ captionY }) => captionY)).size, 1);

  const { groups } = layOutHand(Array(11).fill(1), { ...room, height: 240 }, SHAPE);
  assert.equal(new Set(groups.map(({ captionY }) => captionY)).size, 2);
  groups.forEach(({ captionX, captionY, captionWidth }, place) => {
    const limit = groups[place + 2]?.captionX ?? room.width;
    assert.ok(captionWidth > 240 && captionX >= 0 && captionX + captionWidth < limit + ROUNDING);
    assert.ok(captionY + room.caption < 240 + ROUNDING);
  });
});
