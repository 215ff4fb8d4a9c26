/** What this visitor has asked for. Each choice that is on is a class on the root, for the style sheets. */

import { read, write } from "../core/storage.js";
import { settings } from "../core/settings.js";

const CLASSES = /** @type {const} */ ([
  ["largeText", "large-text"],
  ["highContrast", "high-contrast"],
  ["lessMotion", "less-motion"],
  ["lowReach", "low-reach"],
]);

function usual() {
  return {
    largeText: false,
    highContrast: matchMedia("(prefers-contrast: more)").matches,
    lessMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    lowReach: false,
    /** Null until the visitor has chosen. @type {boolean | null} */
    readAloud: null,
    /** @type {number | null} */
    volume: null,
  };
}

/** @type {ReturnType<typeof usual>} */
export const preferences = { ...usual(), ...read("preferences") };

function apply() {
  for (const [name, style] of CLASSES) document.documentElement.classList.toggle(style, preferences[name]);
  dispatchEvent(new Event("preferencesChanged"));
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  write("preferences", { ...read("preferences"), ...changes });
  Object.assign(preferences, changes);
  apply();
}

export function forgetPreferences() {
  write("preferences", null);
  Object.assign(preferences, usual());
  apply();
}

/** Whether the menus need the plainer layout of components/adapted_layout.js. */
export function isAdapted() {
  return preferences.largeText || preferences.lowReach;
}

export function volume() {
  return preferences.volume ?? settings.conduct.volume;
}

apply();
