/** Headings, buttons and other pieces of layout that several screens share. */

/** @import {Child} from "../core/dom.js" */
/** @import {KioskRouter} from "../screens/index.js" */
/** @import {Exhibit, Game, Menu, Picture} from "../types.js" */

import { createImage, el, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";
import { createButton } from "./buttons.js";
import { openDialog } from "./dialog.js";

/**
 * Create a screen with a game's table cloth as its background.
 * @param {string} classes
 * @param {string} colour
 * @param {...Child} children
 */
export function createClothScreen(classes, colour, ...children) {
  return setCssVariables(el(`main.screen.cloth.rays${classes}`, ...children), { cloth: colour });
}

/** @param {string} title @param {string} [note] */
export function createHeading(title, note) {
  return el(
    "header.heading",
    el("h1", createFittedText(title, "display")),
    note && el("p", createFittedText(note)),
  );
}

/**
 * Create the button that leads to the screen's parent. It says Home if that is the home screen, or else Back.
 * @param {KioskRouter} router
 * @param {() => void} [action] for a screen that asks before it leaves
 */
export function createParentButton(router, action = () => router.goBack()) {
  return router.parent === "home"
    ? createButton(translate("home"), "home", action, ".home-key")
    : createButton(translate("back"), "back", action, ".parent-key");
}

/** @param {Exhibit} exhibit @returns {exhibit is Game} */
export function isGame(exhibit) {
  return "ruleSet" in exhibit;
}

/** Say whether these pictures are stand-ins, or nothing if none is. @param {(Picture | null)[]} pictures */
export function describeStandIns(pictures) {
  const shown = pictures.filter((picture) => picture !== null);
  const count = shown.filter((picture) => picture.standIn).length;
  if (!count) return "";
  return translate(count < shown.length ? "someOurDrawings" : count > 1 ? "ourDrawings" : "ourDrawing");
}

/** @param {Menu} menu */
export function createMuseumMark({ museum: { name, logo } }) {
  return Boolean(name || logo) && el("span.museum", logo && createImage(logo), name && el("span", name));
}

/**
 * Create a button that shows a QR code of the object's page, if a phone can reach that page.
 * @param {Exhibit} exhibit
 */
export function createPhoneButton({ code }) {
  if (!code) return null;
  return createButton(translate("onYourPhone"), "phone", () =>
    openDialog("message", translate("onYourPhone"), (close) => ({
      picture: createQrCode(code, translate("pageCodeAlt")),
      text: [el("p", translate("scanForPage"))],
      choices: [createButton(translate("close"), "cross", close, ".gold")],
    })),
  );
}

/** @param {string} url @param {string} alt */
export function createQrCode(url, alt) {
  return Object.assign(createImage(url, alt), { className: "qr-code" });
}
