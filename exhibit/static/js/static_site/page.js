/** What the static site's two search pages share. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function createElement(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Fill in the form of a message that suits the count.
 * @param {Record<string, string>} forms By plural category.
 * @param {number} count
 * @param {string} query
 */
export function formatTally(forms, count, query) {
  const { lang } = document.documentElement;
  const form = forms[new Intl.PluralRules(lang).select(count)] ?? forms.other;
  return form.replace("{count}", count.toLocaleString(lang)).replace("{query}", () => query);
}

/** Lets a reader change language without losing the search. */
export function keepQueryInLanguageLinks() {
  for (const link of document.querySelectorAll(".languages a")) {
    /** @type {HTMLAnchorElement} */ (link).search = location.search;
  }
}

/** Return how many results this step of the browser's history had listed. */
export function recallListed() {
  return Number(history.state?.listed ?? 0);
}

/**
 * Keep the list's length and the reader's place in it, for Back.
 * @param {HTMLElement} list
 */
export function rememberPlace(list) {
  history.replaceState({ listed: list.children.length, top: scrollY }, "");
}

/** The browser cannot do this itself when the results arrive after the page has loaded. */
export function returnToPlace() {
  if (history.state?.top) scrollTo({ top: history.state.top, behavior: "instant" });
}
