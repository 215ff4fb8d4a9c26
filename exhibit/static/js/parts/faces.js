import { el, image } from "../core/dom.js";

/** @typedef {"calm" | "glad" | "oh" | "thinking"} Mood */

/** @param {string} character @param {Mood | "arms" | "hands"} layer */
export function drawingOf(character, layer) {
  return new URL(`../../players/${character}-${layer}.svg`, import.meta.url).href;
}

/** A head in a gold ring. @param {string} character @param {Mood} [mood] */
export function portrait(character, mood = "calm") {
  const element = el("span.portrait", el("span.portrait-window.rays", image(drawingOf(character, mood))));
  element.dataset.character = character;
  return element;
}
