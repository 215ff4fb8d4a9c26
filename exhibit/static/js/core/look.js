/** Takes up an exhibition's look without reloading the page. */

/** @typedef {{theme: string, styleSheet: string}} Look */

import { settings } from "./settings.js";
import { loadFonts } from "./sizing.js";

const findLink = () => /** @type {HTMLLinkElement} */ (document.getElementById("look"));

/**
 * Swap the look's style sheet once the new one has arrived, and wait for its fonts so that text can be fitted.
 * If it does not arrive, the old look stays until the next call.
 * @param {Look} look
 */
export async function applyLook({ theme, styleSheet }) {
  if (settings.keepsLook) return; // a preview of a look that is not saved yet
  if (findLink().getAttribute("href") === styleSheet) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: styleSheet });
  const hasLoaded = await new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => resolve(false);
    findLink().after(link);
  });
  if (!hasLoaded) return link.remove();
  findLink().remove();
  link.id = "look";
  document.documentElement.dataset.theme = theme;
  await loadFonts();
}
