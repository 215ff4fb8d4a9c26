/** Modal dialogs. They are not <dialog> elements, because the top layer escapes the stage's scaling. */

/** @import {Child} from "../core/dom.js" */
/** @import {AdaptedContent} from "./adapted_layout.js" */

import { introduce, repeatNarration } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { stopSpeaking } from "../accessibility/speech.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { stage } from "../core/stage.js";
import { fillAdaptedLayout } from "./adapted_layout.js";
import { createButton } from "./buttons.js";

/** The open dialogs, with the top one last. @type {{name: string, close: () => void}[]} */
const openDialogs = [];
let lowestClosing = Promise.resolve();

/**
 * Open an empty dialog for `draw` to fill. Returns a promise that resolves when it closes, which is also
 * dispatched on the window as `dialogOpened`.
 * @param {string} name which is also its CSS class
 * @param {string} title
 * @param {(sheet: HTMLElement, close: () => void) => unknown} draw
 */
export function openSheet(name, title, draw) {
  /** @type {Promise<void>} */
  const closing = new Promise((resolve) => {
    const beneath = /** @type {HTMLElement[]} */ ([
      ...stage.querySelectorAll(":scope > :is(main, .veil):not([inert])"),
    ]);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    const sheet = Object.assign(el(name ? `.sheet.${name}` : ".sheet"), { role: "dialog", ariaLabel: title });
    const backdrop = el(".veil", sheet);
    function close() {
      if (!openDialogs.includes(dialog)) return;
      while (openDialogs.at(-1) !== dialog) closeTopDialog();
      openDialogs.pop();
      backdrop.remove();
      for (const element of beneath) element.inert = false;
      opener?.focus({ preventScroll: true });
      stopSpeaking();
      if (preferences.readAloud) repeatNarration();
      resolve();
    }
    const dialog = { name, close };
    openDialogs.push(dialog);
    draw(sheet, close);
    for (const element of beneath) element.inert = true;
    stage.append(backdrop);
    stopSpeaking();
    introduce(sheet);
  });
  if (openDialogs.length === 1) lowestClosing = closing;
  dispatchEvent(new CustomEvent("dialogOpened", { detail: closing }));
  return closing;
}

/**
 * Open a dialog with text and a row of buttons.
 * @param {string} name
 * @param {string} title
 * @param {(close: () => void) => {text?: Child[], picture?: Child, choices: HTMLElement[]}} content
 */
export function openDialog(name, title, content) {
  if (preferences.largeText) return openFullDialog("", title, content);
  return openSheet(name, title, (sheet, close) => {
    const { text = [], picture, choices } = content(close);
    setChildren(sheet, el("h2", title), picture, ...text, el(".key-row", ...choices));
  });
}

/**
 * Open a dialog that fills the stage and has pages.
 * @param {string} name
 * @param {string} title
 * @param {(close: () => void) => AdaptedContent} content
 */
export function openFullDialog(name, title, content) {
  return openSheet(name, title, (sheet, close) => {
    const parts = content(close);
    fillAdaptedLayout(sheet, { ...parts, text: [el("h2", title), ...(parts.text ?? [])] });
  });
}

/** Resolve once no dialog is open. */
export function waitForDialogs() {
  return openDialogs.length ? lowestClosing : Promise.resolve();
}

/** Close the top dialog, and return whether there was one. */
export function closeTopDialog() {
  const top = openDialogs.at(-1);
  top?.close();
  return Boolean(top);
}

/** @param {string} [name] without it, any dialog counts */
export function isDialogOpen(name) {
  return openDialogs.some((dialog) => !name || dialog.name === name);
}

export function closeDialogs() {
  if (!openDialogs.length) return;
  openDialogs[0].close();
  stopSpeaking();
}

/** @param {string} message */
export function showMessage(message) {
  return openDialog("message", message, (close) => ({
    choices: [createButton(translate("ok"), "tick", close, ".gold")],
  }));
}
