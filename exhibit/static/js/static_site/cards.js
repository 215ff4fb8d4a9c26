/** Searches and filters the static site's cards by the URL's parameters, as the live wall does. */

/** @import {Grammar} from "./words.js" */

import {
  createElement,
  formatTally,
  keepQueryInLanguageLinks,
  recallListed,
  rememberPlace,
  returnToPlace,
} from "./page.js";
import { matchesQuery } from "./words.js";

/** @typedef {{text: string, values: Record<string, string>, isStandIn: boolean}} Card */
/** @typedef {Record<string, string>} Forms */
/**
 * @typedef {object} Settings
 * @property {Card[]} cards In the order of their tiles.
 * @property {[string, {heading: string, labels: Record<string, string>}][]} filters By URL parameter.
 * @property {number} pageSize
 * @property {number} visiblePacks
 * @property {Grammar} grammar
 * @property {Record<"none" | "noneFiltered" | "removeFilter" | "removeFilters" | "more", string> &
 *   {all: Forms, found: Forms}} words
 */

const select = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Settings} */
const settings = JSON.parse(select("#settings").textContent ?? "");
const { cards, pageSize, visiblePacks, grammar, words } = settings;
const filters = Object.fromEntries(settings.filters);
const tiles = /** @type {HTMLTemplateElement} */ (select("#cards")).content.querySelectorAll(".wall > li");
const box = /** @type {HTMLInputElement} */ (select("#q"));
const wall = select(".wall");

const params = new URLSearchParams(location.search);
const query = (params.get("q") ?? "").trim().slice(0, box.maxLength);
const chosen = [...params].filter(([name, value]) => value && Object.hasOwn(filters, name));
const matching = cards.filter((card) => !query || matchesQuery(card.text, query, grammar));
const results = matching.filter((card) => passesFilters(card));

/**
 * @param {string} name
 * @param {string} [value] If left out, any value.
 */
function isChosen(name, value) {
  return chosen.some((each) => each[0] === name && (value === undefined || each[1] === value));
}

/**
 * Return whether the card has one of the chosen values of each filter.
 * @param {Card} card
 * @param {string} [ignored] A filter to leave out.
 */
function passesFilters(card, ignored) {
  return chosen.every(([name]) => name === ignored || isChosen(name, card.values[name] ?? ""));
}

/** @param {string[][]} choices */
function buildUrl(choices) {
  return `?${new URLSearchParams([...(query ? [["q", query]] : []), ...choices])}`;
}

/**
 * @param {string} name
 * @param {string} value
 */
function buildToggleUrl(name, value) {
  const others = chosen.filter((each) => each[0] !== name || each[1] !== value);
  return buildUrl(isChosen(name, value) ? others : [...chosen, [name, value]]);
}

/**
 * @param {string} name
 * @param {string} value
 */
function getLabel(name, value) {
  return Object.hasOwn(filters[name].labels, value) ? filters[name].labels[value] : value;
}

/**
 * Count the cards with each of a filter's values, as if that filter were off.
 * @param {string} name
 */
function countValues(name) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const card of matching) {
    const value = card.values[name];
    if (value !== undefined && passesFilters(card, name)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  for (const [each, value] of chosen) if (each === name && !counts.has(value)) counts.set(value, 0);
  return counts;
}

/**
 * Return a filter's heading and links. A trait is folded away unless one of its values is chosen.
 * @param {string} name
 */
function createFilter(name) {
  const counts = countValues(name);
  const items = [...counts.keys()].map((value) => {
    const link = createElement(
      "a",
      { href: buildToggleUrl(name, value), ariaCurrent: isChosen(name, value) ? "true" : null },
      createElement("span", {}, getLabel(name, value)),
      " ",
      createElement("small", {}, String(counts.get(value))),
    );
    return createElement("li", {}, link);
  });
  const heading = createElement("h2", {}, filters[name].heading);
  const list = (/** @type {HTMLElement[]} */ some) => createElement("ul", { className: "options" }, ...some);
  const fold = (/** @type {Node | string} */ summary, /** @type {HTMLElement[]} */ some) =>
    createElement(
      "details",
      { open: params.get("filter") === name },
      createElement("summary", {}, summary),
      list(some),
    );
  if (!items.length) return [];
  if (isChosen(name)) return [heading, list(items)];
  if (name !== "pack") return [fold(heading, items)];
  const rest = items.splice(visiblePacks);
  return [heading, list(items), ...(rest.length ? [fold(words.more, rest)] : [])];
}

function showFilters() {
  const groups = Object.keys(filters).flatMap(createFilter);
  select(".facets nav").append(...groups);
  Object.assign(select(".facets"), {
    hidden: !groups.length,
    open: chosen.length > 0 || params.has("filter"),
  });
  select(".listing").classList.toggle("with-facets", groups.length > 0);
}

function showChosenFilters() {
  const links = chosen.map(([name, value]) => {
    const label = getLabel(name, value);
    const ariaLabel = words.removeFilter.replace("{name}", () => label);
    return createElement("a", { href: buildToggleUrl(name, value), ariaLabel }, label);
  });
  if (links.length > 1)
    links.push(createElement("a", { href: buildUrl([]), className: "bare" }, words.removeFilters));
  select(".in-force").append(...links.map((link) => createElement("li", {}, link)));
  select(".in-force").hidden = !links.length;
  for (const [name, value] of chosen)
    box.form?.append(createElement("input", { type: "hidden", name, value }));
}

/** Adds the next tiles, and returns the first. */
function showMore(count = pageSize) {
  const next = results.slice(wall.children.length, wall.children.length + count);
  const added = next.map((card) => tiles[cards.indexOf(card)]);
  wall.append(...added);
  select("#more").hidden = wall.children.length === results.length;
  return added[0];
}

function showResults() {
  const count = results.length;
  const none = { other: query ? words.none : words.noneFiltered };
  const some = query ? words.found : words.all;
  select(".tally h2").textContent = formatTally(count ? some : none, count, query);
  wall.hidden = select("#small-print").hidden = !count;
  select("#ways-out").hidden = count > 0;
  Object.assign(select("#widen"), { hidden: !query, search: new URLSearchParams({ q: query }).toString() });
  if (!results.some((card) => card.isStandIn)) document.querySelector(".stand-in-note")?.remove();
  showMore(recallListed() || pageSize);
  returnToPlace();
}

box.value = query;
keepQueryInLanguageLinks();
showFilters();
showChosenFilters();
showResults();
select("#more button").addEventListener("click", () => {
  showMore().querySelector("a")?.focus();
  rememberPlace(wall);
});
wall.addEventListener("click", () => rememberPlace(wall));
