/** @import {Picture} from "../types.js" */
/**
 * Keeping the pictures on screen as the catalogue has them now, so that one that is withheld goes at once.
 * A picture is changed in place, and `picturesChanged` is then sent to the window.
 * The screen is sent `replyChanged` for any other difference too, and `withdrawn` when a path leads nowhere.
 */

import { attempt, request } from "./api.js";
import { settings } from "./settings.js";

const POLL_MS = settings.atKiosk ? 1000 : 2000;

let edition = settings.edition;
let earlierEdition = edition;
/** By the path that they came from. @type {Map<string, {pictures: Picture[], edition: string, text: string}>} */
const watched = new Map();

/** @param {any} value @returns {Picture[]} */
function picturesIn(value) {
  if (!value || typeof value !== "object") return [];
  return "slot" in value ? [value] : Object.values(value).flatMap(picturesIn);
}

/** Keep a reply's pictures current, by asking at its path again. @template T @param {string} path @param {T} reply */
export function keepCurrent(path, reply) {
  // The catalogue may have changed while the reply was on its way, which the last edition seen allows for.
  watched.set(path, { pictures: picturesIn(reply), edition: earlierEdition, text: JSON.stringify(reply) });
  return reply;
}

/** By their whole address. @type {Map<string, {reply: any, edition: string}>} */
const fetched = new Map();

/** A gallery screen asks again only if the catalogue has changed, so that a tap need not wait. @param {string} path */
export async function fetchCurrent(path) {
  const address = settings.root + path;
  let known = fetched.get(address);
  if (known?.edition !== edition) {
    known = { edition: earlierEdition, reply: await request("GET", path) };
    if (settings.isUnattended) fetched.set(address, known);
  }
  return known.reply;
}

export function forgetReplies() {
  fetched.clear();
}

export function forgetPictures() {
  watched.clear();
}

async function check() {
  earlierEdition = edition;
  // An unattended screen says so as soon as the server goes. Online, a lost signal can wait until it matters.
  const reply = settings.isUnattended
    ? await request("GET", "/edition").catch(() => null)
    : (await attempt("GET", "/edition"))?.content;
  edition = reply?.edition ?? edition;
  for (const [path, watch] of watched) {
    const answer = watch.edition !== edition && (await attempt("GET", path));
    if (!answer || answer.status >= 500) continue;
    watch.edition = edition;
    update(watch.pictures, picturesIn(answer.content));
    if (answer.status === 404) tellScreen("withdrawn", path);
    if (JSON.stringify(answer.content) !== watch.text) tellScreen("replyChanged", path);
  }
}

/** @param {string} type @param {string} path */
function tellScreen(type, path) {
  document.querySelector("main")?.dispatchEvent(new CustomEvent(type, { detail: path, bubbles: true }));
}

/** @param {Picture[]} pictures @param {Picture[]} fresh */
function update(pictures, fresh) {
  const bySlot = new Map(fresh.map((picture) => [picture.slot, picture]));
  const before = JSON.stringify(pictures);
  for (const picture of pictures)
    Object.assign(picture, bySlot.get(picture.slot) ?? { address: "", alt: "" });
  if (JSON.stringify(pictures) !== before) dispatchEvent(new Event("picturesChanged"));
}

export async function watchCatalogue() {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    if (!document.hidden) await check();
  }
}
