import { createImage, el } from "../core/dom.js";
import { settings } from "../core/settings.js";

/** @typedef {"calm" | "glad" | "oh" | "thinking"} Mood */

const LAYERS = /** @type {const} */ (["calm", "glad", "oh", "thinking", "arms", "hands"]);

/**
 * The browser parses an SVG again unless an image of it is still held.
 * @type {Map<string, HTMLImageElement>}
 */
const imageCache = new Map();

/** @param {string} character @param {Mood | "arms" | "hands"} layer */
export function getCharacterImageUrl(character, layer) {
  const url = new URL(`../../players/${character}-${layer}.svg`, import.meta.url).href;
  if (!imageCache.has(url)) imageCache.set(url, createImage(url));
  return url;
}

/** Load every character's images, so that no visitor waits for one. */
export function preloadCharacterImages() {
  for (const { character } of settings.characters)
    for (const layer of LAYERS) getCharacterImageUrl(character, layer);
}

/** Create a character's head in a gold ring. @param {string} character @param {Mood} [mood] */
export function createPortrait(character, mood = "calm") {
  const element = el(
    "span.portrait",
    el("span.portrait-window.rays", createImage(getCharacterImageUrl(character, mood))),
  );
  element.dataset.character = character;
  return element;
}
