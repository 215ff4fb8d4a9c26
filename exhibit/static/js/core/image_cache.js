/**
 * Holds the pictures last used, so that the browser need not load and decode them again.
 * It decides nothing about what is shown: a withdrawn picture's URL is simply never asked for.
 */

import { createImage } from "./dom.js";

export const MAX_KEPT_IMAGES = 200;
const DRAWING_MS = 250;

/** By URL, with the most recently used last. @type {Map<string, HTMLImageElement>} */
const kept = new Map();

/** @param {string} url */
export function keepImage(url) {
  const image = kept.get(url) ?? Object.assign(createImage(url), { onerror: () => kept.delete(url) });
  kept.delete(url);
  kept.set(url, image);
  if (kept.size > MAX_KEPT_IMAGES) kept.delete([...kept.keys()][0]);
  return image;
}

/** Load and decode an image. @param {string} url */
export function preloadImage(url) {
  return keepImage(url)
    .decode()
    .catch(() => {});
}

/** Wait long enough for the screen to show a tap's result, before any work for a later one. */
export function waitUntilDrawn() {
  return new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
}

/**
 * Preload what the next tap may show. They go one at a time, so that a tap never waits behind them all.
 * @param {string[]} urls
 * @param {AbortSignal} [signal]
 */
export async function preloadInBackground(urls, signal) {
  await waitUntilDrawn();
  for (const url of urls) if (!signal?.aborted && !kept.has(url)) await preloadImage(url);
}
