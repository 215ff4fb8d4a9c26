/** @import {SetUp} from "../types.js" */
/** What this screen remembers across a reload. */

import { settings } from "./settings.js";

/** @typedef {{token: string, setUp: SetUp | null}} Sitting */

// By address, so that opening an invitation again, in any language, finds the seat that it gave.
const sittingName = () => `table:${location.pathname.replace(/.*(?=\/play\/join\/)/, "")}`;
// A phone's browser may be closed mid-game; gallery windows must not share one game.
const store = () => (settings.atKiosk ? sessionStorage : localStorage);

/** @param {string} name */
export function read(name) {
  try {
    return JSON.parse(store().getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {object | null} value */
export function write(name, value) {
  try {
    if (value) store().setItem(name, JSON.stringify(value));
    else store().removeItem(name);
  } catch {
    // With storage switched off everything still works, until a reload.
  }
}

/** The game that this screen is in. @returns {Sitting | null} */
export const recall = () => read(sittingName());

/** @param {Sitting | null} sitting */
export const remember = (sitting) => write(sittingName(), sitting);
