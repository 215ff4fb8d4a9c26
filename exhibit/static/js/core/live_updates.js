/**
 * Polls for catalogue changes, so that a withheld picture leaves the screen at once.
 * Pictures are updated in place, and `picturesChanged` is dispatched on the window. The screen gets
 * `replyChanged` when a watched response differs in any way, and `withdrawn` when its path returns 404.
 * The same poll says whether a gallery screen should rest, and `restingChanged` is dispatched on the window.
 */

/** @import {Picture} from "../types.js" */

import { request, requestOnce } from "./api.js";
import { settings } from "./settings.js";

const POLL_MS = settings.atKiosk ? 1000 : 2000;

let version = settings.edition;
let previousVersion = version;
/** Watched responses, by path. @type {Map<string, {pictures: Picture[], version: string, text: string}>} */
const watched = new Map();

/** @param {any} value @returns {Picture[]} */
function findPictures(value) {
  if (!value || typeof value !== "object") return [];
  return "slot" in value ? [value] : Object.values(value).flatMap(findPictures);
}

/**
 * Keep a response's pictures up to date, by fetching its path again when the catalogue changes.
 * @template T
 * @param {string} path
 * @param {T} response
 */
export function watchResponse(path, response) {
  // Use the previous version, because the catalogue may have changed during the request.
  watched.set(path, {
    pictures: findPictures(response),
    version: previousVersion,
    text: JSON.stringify(response),
  });
  return response;
}

/** Cached responses, by URL. @type {Map<string, {response: any, version: string}>} */
const cache = new Map();

/**
 * GET a path. A gallery screen caches the response until the catalogue changes, so that taps are quick.
 * @param {string} path
 */
export async function fetchCached(path) {
  const url = settings.root + path;
  let cached = cache.get(url);
  if (cached?.version !== version) {
    cached = { version: previousVersion, response: await request("GET", path) };
    if (settings.isUnattended) cache.set(url, cached);
  }
  return cached.response;
}

export function clearResponseCache() {
  cache.clear();
}

export function clearWatches() {
  watched.clear();
}

/** @param {() => boolean} isNavigating */
async function checkForChanges(isNavigating) {
  previousVersion = version;
  // An unattended screen shows the offline notice at once. Online, it waits until a request matters.
  const response = settings.isUnattended
    ? await request("GET", "/edition").catch(() => null)
    : (await requestOnce("GET", "/edition"))?.content;
  version = response?.edition ?? version;
  if (response && (response.isResting !== settings.isResting || response.needsKey !== settings.needsKey)) {
    settings.isResting = response.isResting;
    settings.needsKey = response.needsKey;
    dispatchEvent(new Event("restingChanged"));
  }
  for (const [path, watch] of watched) {
    const result = watch.version !== version && (await requestOnce("GET", path));
    if (!result || result.status >= 500) continue;
    updatePictures(watch.pictures, findPictures(result.content));
    // A screen that is still loading cannot act on the change, so a later poll tells it.
    if (isNavigating()) continue;
    watch.version = version;
    if (result.status === 404) notifyScreen("withdrawn", path);
    if (JSON.stringify(result.content) !== watch.text) notifyScreen("replyChanged", path);
  }
}

/** @param {string} type @param {string} path */
function notifyScreen(type, path) {
  document.querySelector("main")?.dispatchEvent(new CustomEvent(type, { detail: path, bubbles: true }));
}

/** @param {Picture[]} pictures @param {Picture[]} fresh */
function updatePictures(pictures, fresh) {
  const bySlot = new Map(fresh.map((picture) => [picture.slot, picture]));
  const before = JSON.stringify(pictures);
  for (const picture of pictures)
    Object.assign(picture, bySlot.get(picture.slot) ?? { address: "", alt: "" });
  if (JSON.stringify(pictures) !== before) dispatchEvent(new Event("picturesChanged"));
}

/** @param {() => boolean} isNavigating */
export async function pollCatalogue(isNavigating) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!document.hidden) await checkForChanges(isNavigating);
  }
}
