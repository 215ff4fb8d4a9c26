/** The visitor's accessibility preferences. Each one that is on sets a class on <html> for the CSS. */

import { settings } from "../core/settings.js";
import { readStored, writeStored } from "../core/storage.js";

const CLASSES = /** @type {const} */ ([
  ["largeText", "large-text"],
  ["highContrast", "high-contrast"],
  ["lessMotion", "less-motion"],
  ["lowReach", "low-reach"],
]);

function getDefaults() {
  return {
    largeText: false,
    highContrast: matchMedia("(prefers-contrast: more)").matches,
    lessMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    lowReach: false,
    /** Whether a game against the clock waits for an answer. */
    takesTime: false,
    /** Null until the visitor has chosen. @type {boolean | null} */
    readAloud: null,
    /** @type {number | null} */
    volume: null,
  };
}

/** @type {ReturnType<typeof getDefaults>} */
export const preferences = { ...getDefaults(), ...readStored("preferences") };

function applyPreferences() {
  for (const [name, style] of CLASSES) document.documentElement.classList.toggle(style, preferences[name]);
  dispatchEvent(new Event("preferencesChanged"));
}

/** @param {Partial<typeof preferences>} changes */
export function setPreferences(changes) {
  writeStored("preferences", { ...readStored("preferences"), ...changes });
  Object.assign(preferences, changes);
  applyPreferences();
}

export function resetPreferences() {
  writeStored("preferences", null);
  Object.assign(preferences, getDefaults());
  applyPreferences();
}

/** Whether the menus need the plainer layout of components/adapted_layout.js. */
export function isAdapted() {
  return preferences.largeText || preferences.lowReach;
}

export function getVolume() {
  return preferences.volume ?? settings.conduct.volume;
}

applyPreferences();
