import assert from "node:assert/strict";
import { test } from "node:test";

import { Router } from "../../exhibit/static/js/router.js";

function buildRouter() {
  const screens = {
    home: { parent: null, load: () => "menu" },
    list: { parent: "home" },
    story: { parent: "list", load: async (slug) => `story of ${slug}` },
    broken: { parent: "home", load: () => Promise.reject(new Error("Gone")) },
  };
  const log = { shown: [], errors: [], settled: 0 };
  const router = new Router(screens, {
    render(screen, data, isRedraw) {
      const name = Object.keys(screens).find((each) => screens[each] === screen);
      log.shown.push(`${name}: ${data}${isRedraw ? " again" : ""}`);
    },
    onError: (error) => log.errors.push(error.message),
    onSettled: () => log.settled++,
  });
  return { router, log };
}

test("a screen is drawn from what it loads, or else from its params", async () => {
  const { router, log } = buildRouter();
  await router.open("story", "owls");
  await router.open("list", "birds");
  assert.deepEqual(log.shown, ["story: story of owls", "list: birds"]);
});

test("a second tap during a navigation is ignored", async () => {
  const { router, log } = buildRouter();
  await Promise.all([router.open("story", "owls"), router.open("story", "bats")]);
  assert.deepEqual(log.shown, ["story: story of owls"]);
  assert.equal(log.settled, 1);
  assert.equal(router.pending, null);
});

test("going back opens each parent as it was last opened, and stops at the top", async () => {
  const { router, log } = buildRouter();
  await router.open("list", "birds");
  await router.open("story", "owls");
  for (let press = 0; press < 3; press++) {
    router.goBack();
    await router.pending;
  }
  assert.deepEqual(log.shown.slice(2), ["list: birds", "home: menu"]);
});

test("going back skips a parent that this visitor did not come through", async () => {
  const { router } = buildRouter();
  await router.open("list", "an earlier visitor's");
  await router.open("home");
  await router.open("story", "owls");
  assert.equal(router.parent, "home");
});

test("a redraw reuses the data", async () => {
  const { router, log } = buildRouter();
  await router.open("story", "owls");
  await router.run(() => router.redraw());
  assert.equal(log.shown.at(-1), "story: story of owls again");
});

test("a failed load is reported, shows nothing, and does not block the next navigation", async () => {
  const { router, log } = buildRouter();
  await router.open("broken");
  await router.open("home");
  assert.deepEqual(log, { shown: ["home: menu"], errors: ["Gone"], settled: 2 });
});

test("an unknown screen is an error that names it", async () => {
  const { router, log } = buildRouter();
  await router.open("constructor");
  assert.deepEqual(log.errors, ['No screen "constructor" is in screens/index.js.']);
});
