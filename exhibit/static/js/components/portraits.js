import { el, image } from "../core/dom.js";
import { settings } from "../core/settings.js";

/** @typedef {"calm" | "glad" | "oh" | "thinking"} Mood */

const LAYERS = /** @type {const} */ (["calm", "glad", "oh", "thinking", "arms", "hands"]);

/** The browser reads a drawing afresh unless some picture of it is still held. @type {Map<string, HTMLImageElement>} */
const held = new Map();

/** @param {string} character @param {Mood | "arms" | "hands"} layer */
export function drawingOf(character, layer) {
  const address = new URL(`../../players/${character}-${layer}.svg`, import.meta.url).href;
  if (!held.has(address)) held.set(address, image(address));
  return address;
}

/** A gallery screen will need them all in the end, and then no visitor waits for one. */
export function holdEveryDrawing() {
  for (const { character } of settings.characters) for (const layer of LAYERS) drawingOf(character, layer);
}

/** A head in a gold ring. @param {string} character @param {Mood} [mood] */
export function portrait(character, mood = "calm") {
  const element = el("span.portrait", el("span.portrait-window.rays", image(drawingOf(character, mood))));
  element.dataset.character = character;
  return element;
}
