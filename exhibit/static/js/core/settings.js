/** @import {Words} from "../zoom/viewer.js" */
/** @import {Character, Conduct, Exhibit, Pack} from "../types.js" */

/** @typedef {{tag: string, name: string, root: string}} Language */

/**
 * @type {{
 *   atKiosk: boolean, root: string, collection: string, invitation?: string, canInvite: boolean,
 *   fewestSeats: number, characters: Character[], pictureSizes: number[], words: Record<string, string>,
 *   isUnattended: boolean, conduct: Conduct, script: string, zoomWords: Words,
 *   language: string, languages: Language[], title: string,
 *   edition: string, trial?: {game: string, proof: string}, preview?: {exhibit: Exhibit, pack: Pack}
 * }}
 */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");

/**
 * The server's wording, with its {blanks} filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function words(name, values = {}) {
  return settings.words[name].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

/** @param {string} name such as "cards", which also has "cardsNone" and "cardsOne" @param {number} count */
export function counted(name, count) {
  return words(name + (["None", "One"][count] ?? ""), { count });
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}
