/** @import {Child} from "../core/dom.js" */

import { el } from "../core/dom.js";
import { words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { key } from "./keys.js";

/**
 * A sheet over the screen. It is not a <dialog>, because the top layer escapes the stage's scaling.
 * @param {string} classes
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 * @returns {Promise<void>} settled when it closes
 */
export function openDialog(classes, title, content) {
  return new Promise((closed) => {
    const beneath = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(":scope > :not([inert])")]);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    const sheet = el(`.sheet${classes}`, el("h2", title), ...content(close));
    const veil = el(".veil", sheet);
    function close() {
      veil.remove();
      for (const element of beneath) element.inert = false;
      opener?.focus();
      closed();
    }
    Object.assign(sheet, { role: "dialog", ariaModal: "true", ariaLabel: title, tabIndex: -1 });
    sheet.addEventListener("keydown", (event) => event.key === "Escape" && close());
    for (const element of beneath) element.inert = true;
    stage.append(veil);
    sheet.focus();
  });
}

/** @param {string} message */
export function tell(message) {
  return openDialog(".message", message, (close) => [
    el(".key-row", key(words("ok"), "tick", close, ".gold")),
  ]);
}
