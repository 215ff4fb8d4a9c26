/** @import {Child} from "../core/dom.js" */
/** @import {Exhibit, Game, Menu} from "../types.js" */
/** What several screens are dressed with. */

import { el, image, styled } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { words } from "../core/settings.js";
import { openDialog } from "./dialog.js";
import { key } from "./buttons.js";

/** A screen on a game's cloth. @param {string} classes @param {string} colour @param {...Child} children */
export function clothScreen(classes, colour, ...children) {
  return styled(el(`main.screen.cloth.rays${classes}`, ...children), { cloth: colour });
}

/** @param {string} title @param {string} [note] */
export function heading(title, note) {
  return el("header.heading", el("h1", fitted(title, "display")), note && el("p", fitted(note)));
}

/** @param {() => void} action */
export function homeKey(action) {
  return key(words("home"), "home", action, ".home-key");
}

/** @param {Exhibit} exhibit @returns {exhibit is Game} */
export function isGame(exhibit) {
  return "ruleSet" in exhibit;
}

/** @param {Menu} menu */
export function museumMark({ museum: { name, logo } }) {
  return Boolean(name || logo) && el("span.museum", logo && image(logo), name && el("span", name));
}

/** Shows a QR code of the object's page, if it has an address that a phone can reach. @param {Exhibit} exhibit */
export function phoneKey({ code }) {
  if (!code) return null;
  return key(words("onYourPhone"), "phone", () =>
    openDialog(".message", words("onYourPhone"), (close) => ({
      picture: qrCode(code, words("pageCodeAlt")),
      text: [el("p", words("scanForPage"))],
      choices: [key(words("close"), "cross", close, ".gold")],
    })),
  );
}

/** @param {string} address @param {string} alt */
export function qrCode(address, alt) {
  return Object.assign(image(address, alt), { className: "qr-code" });
}
