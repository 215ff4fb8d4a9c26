/** @import {Picture} from "../types.js" */
/**
 * Keeping the pictures on screen as the catalogue has them now, so that one that is withheld goes at once.
 * A picture is changed in place, and `picturesChanged` is then sent to the window.
 * The screen is sent `replyChanged` for any other difference too, and `withdrawn` when a path leads nowhere.
 */

import { requestOnce, request } from "./api.js";
import { settings } from "./settings.js";

const POLL_MS = settings.atKiosk ? 1000 : 2000;

let version = settings.edition;
let previousVersion = version;
/** By the path that they came from. @type {Map<string, {pictures: Picture[], edition: string, text: string}>} */
const watched = new Map();

/** @param {any} value @returns {Picture[]} */
function findPictures(value) {
  if (!value || typeof value !== "object") return [];
  return "slot" in value ? [value] : Object.values(value).flatMap(findPictures);
}

/** Keep a reply's pictures current, by asking at its path again. @template T @param {string} path @param {T} response */
export function watchResponse(path, response) {
  // The catalogue may have changed while the reply was on its way, which the last edition seen allows for.
  watched.set(path, {
    pictures: findPictures(response),
    edition: previousVersion,
    text: JSON.stringify(response),
  });
  return response;
}

/** By their whole address. @type {Map<string, {reply: any, edition: string}>} */
const cache = new Map();

/** A gallery screen asks again only if the catalogue has changed, so that a tap need not wait. @param {string} path */
export async function fetchCached(path) {
  const url = settings.root + path;
  let cached = cache.get(url);
  if (cached?.edition !== version) {
    cached = { edition: previousVersion, reply: await request("GET", path) };
    if (settings.isUnattended) cache.set(url, cached);
  }
  return cached.reply;
}

export function clearResponseCache() {
  cache.clear();
}

export function clearWatches() {
  watched.clear();
}

async function checkForChanges() {
  previousVersion = version;
  // An unattended screen says so as soon as the server goes. Online, a lost signal can wait until it matters.
  const response = settings.isUnattended
    ? await request("GET", "/edition").catch(() => null)
    : (await requestOnce("GET", "/edition"))?.content;
  version = response?.edition ?? version;
  for (const [path, watch] of watched) {
    const result = watch.edition !== version && (await requestOnce("GET", path));
    if (!result || result.status >= 500) continue;
    watch.edition = version;
    updatePictures(watch.pictures, findPictures(result.content));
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

export async function pollCatalogue() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!document.hidden) await checkForChanges();
  }
}
