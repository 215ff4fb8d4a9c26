import { el, createImage } from "../core/dom.js";
import { settings } from "../core/settings.js";

/** @typedef {"calm" | "glad" | "oh" | "thinking"} Mood */

const LAYERS = /** @type {const} */ (["calm", "glad", "oh", "thinking", "arms", "hands"]);

/** The browser reads a drawing afresh unless some picture of it is still held. @type {Map<string, HTMLImageElement>} */
const imageCache = new Map();

/** @param {string} character @param {Mood | "arms" | "hands"} layer */
export function getCharacterImageUrl(character, layer) {
  const url = new URL(`../../players/${character}-${layer}.svg`, import.meta.url).href;
  if (!imageCache.has(url)) imageCache.set(url, createImage(url));
  return url;
}

/** A gallery screen will need them all in the end, and then no visitor waits for one. */
export function preloadCharacterImages() {
  for (const { character } of settings.characters)
    for (const layer of LAYERS) getCharacterImageUrl(character, layer);
}

/** A head in a gold ring. @param {string} character @param {Mood} [mood] */
export function createPortrait(character, mood = "calm") {
  const element = el(
    "span.portrait",
    el("span.portrait-window.rays", createImage(getCharacterImageUrl(character, mood))),
  );
  element.dataset.character = character;
  return element;
}
