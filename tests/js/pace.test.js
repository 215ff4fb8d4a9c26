import assert from "node:assert/strict";
import { test } from "node:test";

import { FakeElement } from "./fake_browser.js";

import { preferences } from "../../exhibit/static/js/accessibility/preferences.js";
import { Pace } from "../../exhibit/static/js/table/pace.js";

/** Build a pace whose animations run until they are cancelled. */
function buildPace() {
  const animations = [];
  const air = new FakeElement();
  air.animate = (keyframes) => {
    const animation = { keyframes, playbackRate: 1 };
    animation.finished = new Promise((_, reject) => (animation.cancel = reject));
    animations.push(animation);
    return animation;
  };
  return { pace: new Pace(air), air, animations };
}

test("Faster speeds up what is running and what comes next", () => {
  const { pace, animations } = buildPace();
  pace.wait(1000);
  pace.setHurried(true);
  pace.wait(1000);
  assert.deepEqual(
    animations.map((each) => each.playbackRate),
    [3, 3],
  );
});

test("the table is paused until the last hold ends", async () => {
  const { pace, animations } = buildPace();
  const releases = [];
  const holds = [0, 1].map(() => pace.hold(new Promise((resolve) => releases.push(resolve))));
  let hasResumed = false;
  const resumed = pace.waitUntilResumed().then(() => (hasResumed = true));
  pace.wait(1000);
  releases[0]();
  await holds[0];
  assert.deepEqual([animations[0].playbackRate, hasResumed], [0, false]);
  releases[1]();
  await resumed;
  assert.equal(animations[0].playbackRate, 1);
});

test("Skip ends the pause under way, and starts no more", async () => {
  const { pace, animations } = buildPace();
  const pause = pace.wait(1000);
  pace.skip();
  await Promise.all([pause, pace.wait(1000)]);
  assert.equal(animations.length, 1);
});

test("large text slows the table, and less motion keeps the pauses but not the movement", (context) => {
  context.after(() => Object.assign(preferences, { largeText: false, lessMotion: false }));
  Object.assign(preferences, { largeText: true, lessMotion: true });
  const { pace, air, animations } = buildPace();
  pace.animate(air, [{ opacity: 0 }], 1000);
  assert.deepEqual([animations[0].playbackRate, animations[0].keyframes], [0.6, []]);
});

test("a stream of twenty flights reuses a few elements", () => {
  const { pace, air, animations } = buildPace();
  const spots = Array.from({ length: 20 }, (_, x) => ({ x, y: 0, width: 100 }));
  pace.stream(() => Object.assign(new FakeElement(), { animate: air.animate }), spots[0], spots, 100, 380);
  assert.equal(air.children.length, 4);
  const flights = animations.flatMap(({ keyframes }) => keyframes.filter((keyframe) => keyframe.easing));
  assert.equal(flights.length, 20);
});
