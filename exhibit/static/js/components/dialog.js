/** @import {Child} from "../core/dom.js" */
/** @import {Parts} from "./adapted_layout.js" */
/** Sheets over the screen. They are not <dialog>s, because the top layer escapes the stage's scaling. */

import { introduce, repeat } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { hush } from "../accessibility/speech.js";
import { el, fill } from "../core/dom.js";
import { words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { adapt } from "./adapted_layout.js";
import { key } from "./buttons.js";

/** How to close each one that is open, the uppermost last. @type {(() => void)[]} */
const open = [];

/**
 * The window is sent `dialogOpened`, with a promise of its closing.
 * @param {string} classes
 * @param {string} title
 * @param {(sheet: HTMLElement, close: () => void) => unknown} draw
 */
export function openSheet(classes, title, draw) {
  /** @type {Promise<void>} */
  const closing = new Promise((closed) => {
    const beneath = /** @type {HTMLElement[]} */ ([
      ...stage.querySelectorAll(":scope > :is(main, .veil):not([inert])"),
    ]);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    const sheet = Object.assign(el(`.sheet${classes}`), { role: "dialog", ariaLabel: title });
    const veil = el(".veil", sheet);
    function close() {
      if (!open.includes(close)) return;
      while (open.at(-1) !== close) closeTopDialog();
      open.pop();
      veil.remove();
      for (const element of beneath) element.inert = false;
      opener?.focus({ preventScroll: true });
      hush();
      if (preferences.readAloud) repeat();
      closed();
    }
    open.push(close);
    draw(sheet, close);
    for (const element of beneath) element.inert = true;
    stage.append(veil);
    hush();
    introduce(sheet);
  });
  dispatchEvent(new CustomEvent("dialogOpened", { detail: closing }));
  return closing;
}

/**
 * Words and a row of keys.
 * @param {string} classes
 * @param {string} title
 * @param {(close: () => void) => {text?: Child[], picture?: Child, choices: HTMLElement[]}} content
 */
export function openDialog(classes, title, content) {
  if (preferences.largeText) return openFullDialog("", title, content);
  return openSheet(classes, title, (sheet, close) => {
    const { text = [], picture, choices } = content(close);
    fill(sheet, el("h2", title), picture, ...text, el(".key-row", ...choices));
  });
}

/** One that fills the stage and has pages. @param {string} classes @param {string} title @param {(close: () => void) => Parts} content */
export function openFullDialog(classes, title, content) {
  return openSheet(classes, title, (sheet, close) => {
    const parts = content(close);
    adapt(sheet, { ...parts, text: [el("h2", title), ...(parts.text ?? [])] });
  });
}

/** Says whether there was one. */
export function closeTopDialog() {
  const close = open.at(-1);
  close?.();
  return Boolean(close);
}

export function closeDialogs() {
  if (!open.length) return;
  open[0]();
  hush();
}

/** @param {string} message */
export function tell(message) {
  return openDialog(".message", message, (close) => ({
    choices: [key(words("ok"), "tick", close, ".gold")],
  }));
}
