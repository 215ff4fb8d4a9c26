/** The static site's search page. It passes the URL's query to Pagefind, and lists the results. */

/** @import {Grammar} from "./words.js" */

import {
  createElement,
  formatTally,
  keepQueryInLanguageLinks,
  recallListed,
  rememberPlace,
  returnToPlace,
} from "./page.js";
import { fold, isPhrase, listOtherNumbers, matchesQuery, splitTerms, splitWords } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} raw_url
 * @property {{picture?: string[], notice?: string[], parts?: string[]}} filters `parts` holds a JSON list of `Part`.
 * @property {string} content
 * @property {string} excerpt HTML, which Pagefind has escaped but for its own marks.
 * @property {{title: string, byline: string, cautions?: string}} meta
 */
/** @typedef {{name: string, url: string, text: string}} Part */
/** @typedef {{id: string, data: () => Promise<Entry>}} Result */
/**
 * @typedef {object} Settings
 * @property {string | null} index
 * @property {number} pageSize
 * @property {number} maxParts
 * @property {string[]} filters
 * @property {Grammar} grammar
 * @property {Record<"prompt" | "searching" | "none" | "failed" | "foundOn", string> &
 *   Record<"found" | "moreParts", Record<string, string>>} words
 */

const found = /** @type {HTMLElement} */ (document.querySelector("#found"));
const tally = /** @type {HTMLElement} */ (found.querySelector("h2"));
const list = /** @type {HTMLElement} */ (found.querySelector("ul"));
const more = /** @type {HTMLElement} */ (found.querySelector("#more"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
const box = /** @type {HTMLInputElement} */ (document.querySelector("#q"));
/** @type {Settings} */
const settings = JSON.parse(found.dataset.settings ?? "");
const { grammar, words } = settings;
/** @type {{query: string, results: Result[]}} */
let showing = { query: "", results: [] };

/**
 * @param {(string | undefined)[]} texts
 * @param {string[]} terms
 */
function containsAll(texts, terms) {
  const whole = fold(texts.join(" "));
  return terms.every((term) => whole.includes(fold(term)));
}

/**
 * Return the ways to read a query: as typed, without apostrophes, and in the other number.
 * @param {string} query
 */
function listReadings(query) {
  if (isPhrase(query)) return splitWords(query).length ? [`"${splitWords(query).join(" ")}"`] : [""];
  const joined = query.replace(/(?<=\p{L})['’](?!s\b)(?=\p{L})/giu, "");
  const [typed, ...others] = [query, joined].map((text) => splitTerms(text, grammar));
  const changeNumber = (/** @type {string} */ word) => listOtherNumbers(word, grammar)[0] ?? word;
  const changed = typed.map((term, index) => typed.with(index, changeNumber(term)));
  return [
    ...new Set([typed, ...others, ...changed, typed.map(changeNumber)].map((terms) => terms.join(" "))),
  ];
}

/**
 * @param {string} query
 * @param {Record<string, {any: string[]}>} filters
 * @returns {Promise<Result[]>}
 */
async function find(query, filters) {
  if (!settings.index || !(splitWords(query).length || Object.keys(filters).length)) return [];
  const pagefind = await import(new URL(settings.index, location.href).href);
  /** @type {Map<string, Result>} */
  const byId = new Map();
  // Pagefind has no OR, so each reading is a search of its own.
  for (const reading of listReadings(query)) {
    const { results } = await pagefind.search(reading || null, { filters });
    if (!results.length) continue;
    // When no word starts with a term, Pagefind settles for one that the term starts with, even a lone letter.
    const { content, meta } = await results[0].data();
    if (!containsAll([content, ...Object.values(meta)], splitWords(reading))) continue;
    for (const result of results) if (!byId.has(result.id)) byId.set(result.id, result);
  }
  return [...byId.values()];
}

/**
 * Return the parts that have every word of the query, or else the most of those that the heading lacks.
 * Parts that share a name are given once.
 * @param {Part[]} parts
 * @param {string} query
 * @param {string} heading
 */
function findMatchedParts(parts, query, heading) {
  const terms = isPhrase(query) ? [query] : splitTerms(query, grammar);
  const count = (/** @type {Part} */ part, /** @type {string[]} */ sought) =>
    sought.filter((term) => matchesQuery(part.text, term, grammar)).length;
  const needed = parts.some((part) => count(part, terms) === terms.length)
    ? terms
    : terms.filter((term) => !matchesQuery(heading, term, grammar));
  const scores = parts.map((part) => count(part, needed));
  const best = Math.max(1, ...scores);
  const matched = parts.filter((_part, index) => scores[index] === best);
  return matched.filter((part) => part === matched.find(({ name }) => name === part.name));
}

/** @param {Part[]} parts */
function createPartLinks(parts) {
  const links = parts
    .slice(0, settings.maxParts)
    .map(({ name, url }) => createElement("a", { href: url }, name));
  const others = parts.length - links.length;
  const source = createElement("span", { className: "source" }, words.foundOn);
  const ending = others ? formatTally(words.moreParts, others, "") : "";
  return createElement("p", { className: "matched" }, source, ...links, ending);
}

/** @param {Entry} entry */
function createResultItem({ raw_url: href, meta, excerpt, filters }) {
  const src = filters.picture?.[0];
  const byline = createElement("p", { className: "byline" }, meta.byline);
  for (const caution of meta.cautions?.split("|") ?? []) {
    byline.append(" ", createElement("span", { className: "tag" }, caution));
  }
  const heading = createElement("h3", { className: meta.title.length > 60 ? "long" : "" });
  heading.append(createElement("a", { href }, meta.title));
  const summary = createElement("div", { className: "summary" }, heading, byline);
  if (!containsAll([meta.title, meta.byline], splitWords(showing.query)))
    summary.append(createElement("p", { innerHTML: excerpt }));
  const parts = findMatchedParts(
    JSON.parse(filters.parts?.[0] ?? "[]"),
    showing.query,
    `${meta.title} ${meta.byline}`,
  );
  if (parts.length) summary.append(createPartLinks(parts));
  if (!src) return createElement("li", {}, summary);
  const mount = createElement(
    "div",
    { className: "mount" },
    createElement("img", { src, alt: "", loading: "lazy" }),
  );
  const cover = createElement("a", { href, className: "cover", tabIndex: -1, ariaHidden: "true" }, mount);
  return createElement("li", { className: "pictured" }, summary, cover);
}

/** Adds results, unless another search has begun meanwhile. */
async function listMore(count = settings.pageSize) {
  const { results } = showing;
  more.hidden = true;
  const next = results.slice(list.children.length, list.children.length + count);
  const entries = await Promise.all(next.map((result) => result.data()));
  if (results !== showing.results) return [];
  const [byModel] = entries.flatMap((entry) => entry.filters.notice ?? []);
  if (byModel) Object.assign(notice, { textContent: byModel, hidden: false });
  const items = entries.map(createResultItem);
  list.append(...items);
  more.hidden = list.children.length === results.length;
  return items;
}

async function search() {
  const params = new URLSearchParams(location.search);
  const query = (params.get("q") ?? "").trim().slice(0, box.maxLength);
  const chosen = settings.filters.filter((name) => params.has(name));
  const sought = [query, ...chosen.flatMap((name) => params.getAll(name))].filter(Boolean).join(", ");
  showing = { query, results: [] };
  const mine = showing;
  box.value = query;
  keepQueryInLanguageLinks();
  more.hidden = true;
  list.replaceChildren();
  tally.textContent = sought ? words.searching : words.prompt;
  if (!sought) return;

  mine.results = await find(
    query,
    Object.fromEntries(chosen.map((name) => [name, { any: params.getAll(name) }])),
  );
  if (mine === showing) await listMore(recallListed() || settings.pageSize);
  if (mine !== showing) return;
  const count = mine.results.length;
  tally.textContent = formatTally(count ? words.found : { other: words.none }, count, sought);
  returnToPlace();
}

function showError() {
  tally.textContent = words.failed;
}

// Staying on the page keeps the pieces of the index that have been loaded.
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  rememberPlace(list);
  history.pushState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  search().catch(showError);
});
more.querySelector("button")?.addEventListener("click", () => {
  listMore().then(([first]) => {
    first?.querySelector("a")?.focus();
    if (first) rememberPlace(list);
  }, showError);
});
list.addEventListener("click", () => rememberPlace(list));
addEventListener("popstate", () => search().catch(showError));
search().catch(showError);
