/** Reads a query as the live site does, in the page's language. */

/**
 * @typedef {object} Grammar
 * @property {string[][]} endings Each is a plural's and a singular's.
 * @property {string[]} exceptions
 * @property {number} minLength
 * @property {string[]} and
 */

/**
 * Return the text in lower case, without accents or punctuation.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");
}

/**
 * Split text at punctuation, so that any piece of a number finds it.
 * @param {string} text
 * @returns {string[]}
 */
export function splitWords(text) {
  return text.replace(/(?<=\p{L}{2})['’]s\b/giu, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * Return the words that a result must have. "And" is not one, since a record may have "&".
 * @param {string} query
 * @param {Grammar} grammar
 */
export function splitTerms(query, grammar) {
  const terms = splitWords(query);
  const needed = terms.filter((term) => !grammar.and.includes(term.toLowerCase()));
  return needed.length ? needed : terms;
}

/**
 * Return what a word may be in the other number, likeliest first, except for forms that only add letters.
 * @param {string} word
 * @param {Grammar} grammar
 */
export function listOtherNumbers(word, { endings, exceptions, minLength }) {
  const folded = fold(word);
  if (!/^[a-z]+$/.test(folded) || exceptions.some((ending) => folded.endsWith(ending))) return [];
  return [...endings, ...endings.map(([plural, singular]) => [singular, plural])]
    .filter(([from]) => folded.endsWith(from))
    .map(([from, to]) => folded.slice(0, folded.length - from.length) + to)
    .filter((form) => form.length >= minLength && !form.startsWith(folded));
}

/**
 * Return whether a text has every word of a query: as a word's start, or whole in the other number.
 * A query in quotes is one phrase.
 * @param {string} text
 * @param {string} query
 * @param {Grammar} grammar
 */
export function matchesQuery(text, query, grammar) {
  const words = splitWords(text).map(fold);
  if (!splitWords(query).length) return false;
  if (isPhrase(query)) return ` ${words.join(" ")} `.includes(` ${splitWords(query).map(fold).join(" ")} `);
  return splitTerms(query, grammar).every((term) => {
    const [start, others] = [fold(term), listOtherNumbers(term, grammar)];
    return words.some((word) => word.startsWith(start) || others.includes(word));
  });
}

/** @param {string} query */
export function isPhrase(query) {
  return /^["“„«][^"“”„«»]*["”“»]$/.test(query);
}
