/** While the attract loop runs, the screen fetches what its home leads to. */

/** @import {Story} from "../story/types.js" */
/** @import {Menu, Pack} from "../types.js" */

import { listPictureUrls } from "../components/cards.js";
import { MAX_KEPT_IMAGES, preloadInBackground, waitUntilDrawn } from "../core/image_cache.js";
import { fetchCached } from "../core/live_updates.js";
import { listStepUrls } from "../story/preloading.js";
import { listChapterUrls } from "./label.js";
import { listPageUrls } from "./pack.js";
import { listFeatured, listTiles } from "./tiles.js";

// The rest is for what the visitor goes on to, which would otherwise push these out.
const MAX_PRELOADED = MAX_KEPT_IMAGES * 0.7;

/** @param {Menu} menu @param {AbortSignal} signal */
export async function preloadFeatured(menu, signal) {
  await waitUntilDrawn();
  /** @type {Record<"covers" | "firstScreens" | "decks", string[]>} */
  const { covers, firstScreens, decks } = { covers: [], firstScreens: [], decks: [] };
  for (const tile of listFeatured(listTiles(menu))) {
    if (signal.aborted) return;
    const response = await fetchCached("story" in tile ? tile.story.path : tile.exhibit.path).catch(() => {});
    if (!response) continue; // it has just been withdrawn
    if ("story" in tile) {
      firstScreens.push(...listStepUrls(/** @type {Story} */ (response), 0));
      continue;
    }
    const { parts, chapters, deck } = /** @type {Pack} */ (response);
    const faces = tile.variants.flatMap((game) => game.cover);
    covers.push(...listPictureUrls([deck?.back, ...faces.map((face) => face.picture)]));
    firstScreens.push(...listPageUrls(parts, 0), ...listChapterUrls(chapters.slice(0, 1)));
    decks.push(...listPictureUrls(deck?.cards.map((card) => card.picture) ?? []));
  }
  const urls = new Set([...covers, ...firstScreens, ...decks]);
  await preloadInBackground([...urls].slice(0, MAX_PRELOADED), signal);
}
