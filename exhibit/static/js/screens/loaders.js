/** Fetches the menu and the packs that several screens show, and keeps them up to date. */

/** @import {Exhibit, Menu, Pack} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { setLanguages } from "../components/language_picker.js";
import { clearWatches, fetchCached, watchResponse } from "../core/live_updates.js";
import { applyLook } from "../core/look.js";
import { settings } from "../core/settings.js";

/** @param {string} [game] for a menu of that game alone @returns {Promise<Menu>} */
export async function fetchMenu(game = settings.trial?.game) {
  const path = game ? `/games?game=${encodeURIComponent(game)}` : "/games";
  const menu = await fetchCached(path);
  await applyLook(menu.look);
  settings.conduct = menu.conduct;
  setLanguages(menu.languages);
  clearWatches();
  return watchResponse(path, menu);
}

/** @param {string} path */
export async function fetchWatched(path) {
  return watchResponse(path, await fetchCached(path));
}

/** @param {Exhibit} exhibit @returns {Promise<Pack>} */
export function fetchPack({ path }) {
  return fetchWatched(path);
}

/** @param {Exhibit} exhibit */
export async function loadPack(exhibit) {
  return { exhibit, pack: await fetchPack(exhibit) };
}

/** Go home if a curator withdraws what is on show. @param {{path: string}} shown @param {ScreenContext} context */
export function leaveIfWithdrawn({ path }, { router, signal }) {
  const leave = (/** @type {any} */ { detail }) => detail === path && router.open("home");
  addEventListener("withdrawn", leave, { signal });
}
