import assert from "node:assert/strict";
import { test } from "node:test";

import "./fake_browser.js";

import { MAX_KEPT_IMAGES, keepImage } from "../../exhibit/static/js/core/image_cache.js";

test("only the images last used are kept", () => {
  const [often, once] = [keepImage("often"), keepImage("once")];
  for (let number = 0; number < MAX_KEPT_IMAGES; number++) {
    keepImage(`other ${number}`);
    assert.equal(keepImage("often"), often);
  }
  assert.notEqual(keepImage("once"), once);
});

test("an image that failed is tried again", () => {
  const failed = keepImage("missing");
  failed.onerror();
  assert.notEqual(keepImage("missing"), failed);
});
