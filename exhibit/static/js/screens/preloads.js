/** While the attract loop runs, the screen fetches the pictures that its home leads to. */

/** @import {Story} from "../story/types.js" */
/** @import {Menu, Pack} from "../types.js" */

import { listPictureUrls } from "../components/cards.js";
import { MAX_KEPT_IMAGES, preloadInBackground } from "../core/image_cache.js";
import { listStepUrls } from "../story/preloads.js";
import { listChapterUrls } from "./label.js";
import { listPageUrls } from "./pack.js";
import { listFeatured, listTiles } from "./tiles.js";

// The rest is for what the visitor goes on to, which would otherwise push these out.
const MAX_PRELOADED = MAX_KEPT_IMAGES * 0.7;

/** @param {{menu: Menu, packs: Pack[], stories: Story[]}} featured @param {AbortSignal} signal */
export function preloadFeatured({ menu, packs, stories }, signal) {
  const games = listFeatured(listTiles(menu)).flatMap((tile) => ("variants" in tile ? tile.variants : []));
  const urls = new Set([
    ...listPictureUrls(games.flatMap(({ cover }) => cover.flatMap((part) => [part.picture, part.back]))),
    ...stories.flatMap((story) => listStepUrls(story, 0)),
    ...packs.flatMap(({ parts, chapters }) => [
      ...listPageUrls(parts, 0),
      ...listChapterUrls(chapters.slice(0, 1)),
    ]),
    ...listPictureUrls(packs.flatMap(({ deck }) => deck?.cards.map((card) => card.picture) ?? [])),
  ]);
  preloadInBackground([...urls].slice(0, MAX_PRELOADED), signal);
}
