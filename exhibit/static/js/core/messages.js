/** The server's translated messages. */

import { settings } from "./settings.js";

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
