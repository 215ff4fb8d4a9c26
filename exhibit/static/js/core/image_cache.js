/**
 * Holds the pictures last used, so that the browser need not load and decode them again.
 * It decides nothing about what is shown: a withdrawn picture's URL is simply never asked for.
 */

import { createImage } from "./dom.js";
import { settings } from "./settings.js";

export const MAX_KEPT_IMAGES = 200;
const DRAWING_MS = 250;
// Long enough for a busy computer that has yet to make them. After that, a card shows its name.
const MAX_WAIT_MS = settings.atKiosk ? 15_000 : 4000;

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

/** @param {string} url */
export function isLoaded(url) {
  return Boolean(kept.get(url)?.complete);
}

/** Load and decode images that are about to be shown, but do not wait for ever. @param {string[]} urls */
export function waitForImages(urls) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, MAX_WAIT_MS);
    Promise.all(urls.map(preloadImage))
      .finally(() => clearTimeout(timer))
      .then(resolve);
  });
}

/** On a gallery screen, return a promise if any of these images must be waited for. Online, words go first. @param {string[]} urls */
export function waitIfMissing(urls) {
  const missing = settings.atKiosk ? urls.filter((url) => !isLoaded(url)) : [];
  return missing.length ? waitForImages(missing) : null;
}

let latestChange = 0;

/**
 * Change a screen once the images for it have come, unless the visitor has asked for something else by then.
 * @param {string[]} urls
 * @param {AbortSignal | undefined} signal
 * @param {() => void} change
 */
export async function changeWhenLoaded(urls, signal, change) {
  const number = ++latestChange;
  const loading = waitIfMissing(urls);
  if (loading) await loading;
  if (number === latestChange && !signal?.aborted) change();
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
