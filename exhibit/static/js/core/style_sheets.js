/** Adds style sheets to the page, before those that adapt every screen for accessibility. */

const RETRY_MS = 1000;

/** Add sheets in order. Resolves when each has loaded or failed. @param {string[]} paths under css/ */
export function loadStyleSheets(paths) {
  const marker = /** @type {HTMLElement} */ (document.getElementById("screen-styles"));
  const loads = paths.map((path) => {
    const href = new URL(`../../css/${path}`, import.meta.url).href;
    return new Promise((resolve) => marker.before(createLink(href, resolve)));
  });
  return Promise.all(loads);
}

/**
 * Create a link that retries until it loads, since nobody is there to reload a gallery screen.
 * @param {string} href @param {(event: unknown) => void} onSettled
 */
function createLink(href, onSettled) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.onload = onSettled;
  link.onerror = (event) => {
    onSettled(event);
    setTimeout(() => link.replaceWith(createLink(href, onSettled)), RETRY_MS);
  };
  return link;
}
