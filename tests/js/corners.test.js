import assert from "node:assert/strict";
import { test } from "node:test";

import { shiftCorners, stretchCorner, tiltCorners } from "../../exhibit/static/js/desk/scans/corners.js";

const parse = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const format = (corners) => corners.map((point) => point.map((value) => Math.round(value))).join(" ");

const CUT = parse("100,100 300,100 300,200 100,200");

test("a cut moves as far as the page allows, and keeps its shape", () => {
  assert.equal(format(shiftCorners(CUT, [10, -20], [400, 400])), "110,80 310,80 310,180 110,180");
  assert.equal(format(shiftCorners(CUT, [900, -900], [400, 400])), "200,0 400,0 400,100 200,100");
});

test("a cut tilts clockwise about its centre", () => {
  assert.equal(format(tiltCorners(CUT, 90)), "250,50 250,250 150,250 150,50");
});

test("dragging a corner keeps the opposite one still and the cut square", () => {
  assert.equal(format(stretchCorner(CUT, 2, [350, 260])), "100,100 350,100 350,260 100,260");
  assert.equal(format(stretchCorner(CUT, 0, [50, 40])), "50,40 300,40 300,200 50,200");
});

test("dragging a corner of a tilted cut keeps the tilt", () => {
  const diamond = parse("100,0 200,100 100,200 0,100");
  assert.equal(format(stretchCorner(diamond, 2, [100, 300])), "100,0 250,150 100,300 -50,150");
});

test("a cut cannot be turned inside out", () => {
  assert.equal(format(stretchCorner(CUT, 2, [0, 0])), "100,100 108,100 108,108 100,108");
});
