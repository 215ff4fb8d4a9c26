/** @import {Words} from "../zoom/viewer.js" */
/** @import {Character, KioskSettings, Exhibit, Pack} from "../types.js" */

/** @typedef {{tag: string, name: string, root: string}} Language */

/**
 * @type {{
 *   atKiosk: boolean, root: string, collection: string, invitation?: string, canInvite: boolean,
 *   fewestSeats: number, characters: Character[], pictureSizes: number[], words: Record<string, string>,
 *   isUnattended: boolean, conduct: KioskSettings, script: string, zoomWords: Words,
 *   language: string, languages: Language[], title: string,
 *   edition: string, trial?: {game: string, proof: string}, preview?: {exhibit: Exhibit, pack: Pack}
 * }}
 */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");

/**
 * Return a message in the current language, with its {placeholders} filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function translate(name, values = {}) {
  return settings.words[name].replace(/\{(\w+)\}/g, (_, placeholder) => String(values[placeholder]));
}

/** @param {string} name such as "cards", which also has "cardsNone" and "cardsOne" @param {number} count */
export function translateCount(name, count) {
  return translate(name + (["None", "One"][count] ?? ""), { count });
}

/** @param {string[]} names */
export function formatList(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}
