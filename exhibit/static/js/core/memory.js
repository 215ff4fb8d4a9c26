/** @import {SetUp} from "../types.js" */
/** The game that this screen is in, remembered across a reload. */

import { settings } from "./settings.js";

/** @typedef {{token: string, setUp: SetUp | null}} Sitting */

// By address, so that opening an invitation again finds the seat that it gave.
const name = () => `table:${location.pathname}`;
// A phone's browser may be closed mid-game; gallery windows must not share one game.
const store = () => (settings.atKiosk ? sessionStorage : localStorage);

/** @returns {Sitting | null} */
export function recall() {
  try {
    return JSON.parse(store().getItem(name()) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Sitting | null} sitting */
export function remember(sitting) {
  try {
    if (sitting) store().setItem(name(), JSON.stringify(sitting));
    else store().removeItem(name());
  } catch {
    // With storage switched off the game still works, until a reload.
  }
}
