/** State that survives a reload, in the browser's storage. */

/** @import {SetUp} from "../types.js" */

import { settings } from "./settings.js";

/** @typedef {{token: string, setUp: SetUp | null}} TableSession */

// Keyed by URL, so that opening an invitation again, in any language, finds the same seat.
const getSessionKey = () => `table:${location.pathname.replace(/.*(?=\/play\/join\/)/, "")}`;
// A phone's browser may be closed mid-game; gallery windows must not share one game.
const getStorage = () => (settings.atKiosk ? sessionStorage : localStorage);

/** @param {string} name */
export function readStored(name) {
  try {
    return JSON.parse(getStorage().getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {object | null} value */
export function writeStored(name, value) {
  try {
    if (value) getStorage().setItem(name, JSON.stringify(value));
    else getStorage().removeItem(name);
  } catch {
    // With storage switched off everything still works, until a reload.
  }
}

/** Return the game that this screen is in, if any. @returns {TableSession | null} */
export const loadTableSession = () => readStored(getSessionKey());

/** @param {TableSession | null} session */
export const saveTableSession = (session) => writeStored(getSessionKey(), session);
