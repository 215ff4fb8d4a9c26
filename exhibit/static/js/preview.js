/** A curator's preview of one object's label, which says whether it fits on a page. */

import { settings } from "./core/settings.js";
import { loadFonts } from "./core/sizing.js";
import { showScreen, stage } from "./core/stage.js";
import { loadStyleSheets } from "./core/style_sheets.js";
import { SCREENS, listStyleSheets } from "./screens/index.js";

/** Count the pages that the label fills. It is the first section, so it ends at the second heading. */
function countLabelPages() {
  const text = /** @type {HTMLElement} */ (stage.querySelector(".label-text"));
  const last = text.querySelector("h3:nth-of-type(2)")?.previousElementSibling ?? text.lastElementChild;
  const { left, width } = text.getBoundingClientRect();
  return last && width ? Math.round((last.getBoundingClientRect().right - left) / width) : 1;
}

if (settings.preview) {
  const { preview } = settings;
  await Promise.all([loadFonts(), loadStyleSheets(listStyleSheets())]);
  showScreen(SCREENS.label, () => SCREENS.label.draw(preview, null));
  const labelPages = countLabelPages();
  const verdict = { labelFits: labelPages === 1, labelPages };
  Object.assign(document.documentElement.dataset, verdict);
  parent.postMessage(verdict, location.origin);
}
