/** The static site's search page. It asks Pagefind for what the address says, and lists the results. */

/**
 * @typedef {object} Entry
 * @property {string} raw_url
 * @property {{picture?: string[]}} filters
 * @property {string} content
 * @property {string} excerpt HTML, which Pagefind has escaped but for its own marks.
 * @property {{title: string, byline: string, cautions?: string}} meta
 */
/** @typedef {{data: () => Promise<Entry>}} Result */

const found = /** @type {HTMLElement} */ (document.querySelector("#found"));
const tally = /** @type {HTMLElement} */ (found.querySelector("h2"));
const list = /** @type {HTMLElement} */ (found.querySelector("ul"));
const more = /** @type {HTMLElement} */ (found.querySelector("#more"));
const box = /** @type {HTMLInputElement} */ (document.querySelector("#q"));
/** @type {{index: string | null, pageSize: number, filters: string[], words: Record<string, string>}} */
const settings = JSON.parse(found.dataset.settings ?? "");
const { words } = settings;
/** @type {{terms: string[], results: Result[]}} */
let showing = { terms: [], results: [] };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * As on the live site, punctuation parts words, so that any piece of a number finds it.
 * @param {string} text
 */
function wordsOf(text) {
  return text.replace(/(?<=\p{L}{2})['’]s\b/giu, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * @param {(string | undefined)[]} texts
 * @param {string[]} terms
 */
function holdAll(texts, terms) {
  const folded = (/** @type {string} */ text) =>
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\s]/gu, "");
  const whole = folded(texts.join(" "));
  return terms.every((term) => whole.includes(folded(term)));
}

/**
 * @param {string} query
 * @param {Record<string, {any: string[]}>} filters
 * @returns {Promise<Result[]>}
 */
async function find(query, filters) {
  const terms = wordsOf(query);
  if (!settings.index || !(terms.length || Object.keys(filters).length)) return [];
  const pagefind = await import(new URL(settings.index, location.href).href);
  const quote = /^["“][^"“”]*["”]$/.test(query) ? '"' : "";
  const { results } = await pagefind.search(terms.length ? quote + terms.join(" ") + quote : null, {
    filters,
  });
  if (!results.length) return [];
  // When no word starts with a term, Pagefind settles for one that the term starts with, even a lone letter.
  const { content, meta } = await results[0].data();
  return holdAll([content, ...Object.values(meta)], terms) ? results : [];
}

/** @param {Entry} entry */
function listed({ raw_url: href, meta, excerpt, filters }) {
  const src = filters.picture?.[0];
  const byline = element("p", { className: "byline" }, meta.byline);
  for (const caution of meta.cautions?.split("|") ?? []) {
    byline.append(" ", element("span", { className: "tag" }, caution));
  }
  const heading = element("h3", { className: meta.title.length > 60 ? "long" : "" });
  heading.append(element("a", { href }, meta.title));
  const summary = element("div", { className: "summary" }, heading, byline);
  if (!holdAll([meta.title, meta.byline], showing.terms))
    summary.append(element("p", { innerHTML: excerpt }));
  if (!src) return element("li", {}, summary);
  const mount = element("div", { className: "mount" }, element("img", { src, alt: "", loading: "lazy" }));
  const cover = element("a", { href, className: "cover", tabIndex: -1, ariaHidden: "true" }, mount);
  return element("li", { className: "pictured" }, summary, cover);
}

/** Adds a page of the results, unless another search has begun meanwhile. */
async function listMore() {
  const { results } = showing;
  more.hidden = true;
  const next = results.slice(list.children.length, list.children.length + settings.pageSize);
  const items = (await Promise.all(next.map((result) => result.data()))).map(listed);
  if (results !== showing.results) return [];
  list.append(...items);
  more.hidden = list.children.length === results.length;
  return items;
}

async function search() {
  const asked = new URLSearchParams(location.search);
  const query = (asked.get("q") ?? "").trim().slice(0, box.maxLength);
  const chosen = settings.filters.filter((name) => asked.has(name));
  const sought = [query, ...chosen.flatMap((name) => asked.getAll(name))].filter(Boolean).join(", ");
  showing = { terms: wordsOf(query), results: [] };
  const mine = showing;
  box.value = query;
  more.hidden = true;
  list.replaceChildren();
  tally.textContent = sought ? words.searching : words.prompt;
  if (!sought) return;

  mine.results = await find(
    query,
    Object.fromEntries(chosen.map((name) => [name, { any: asked.getAll(name) }])),
  );
  if (mine === showing) await listMore();
  if (mine !== showing) return;
  const count = mine.results.length;
  const said = [words.none, words.one][count] ?? words.many;
  tally.textContent = said.replace("{count}", count.toLocaleString()).replace("{query}", () => sought);
}

function apologise() {
  tally.textContent = words.failed;
}

// Staying on the page keeps the pieces of the index that have been loaded.
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  history.pushState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  search().catch(apologise);
});
more.querySelector("button")?.addEventListener("click", () => {
  listMore().then(([first]) => first?.querySelector("a")?.focus(), apologise);
});
addEventListener("popstate", () => search().catch(apologise));
search().catch(apologise);
