/** What several screens are dressed with. */

import { el, styled } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { words } from "../core/settings.js";
import { key } from "./keys.js";

/** A screen on a game's cloth. @param {string} classes @param {string} colour @param {...HTMLElement} children */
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
