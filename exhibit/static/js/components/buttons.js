/** @import {Child} from "../core/dom.js" */

import { el } from "../core/dom.js";
import { createSvgIcon } from "../core/icon.js";
import { onTap } from "../core/taps.js";

const ICONS = {
  play: "M-11-17L18 0L-11 17Z",
  home: "M-15 17V0H-21L0-19L21 0H15V17H5V5H-5V17Z",
  cards: "M-6-17H17V16H-6ZM-11-13L-22-9L-11 17Z",
  book: "M-3-10Q-10-17-21-14V13Q-10 10-3 16ZM3-10Q10-17 21-14V13Q10 10 3 16Z",
  help: "M-12-8Q-11-19 1-19T13-8Q13-2 7 1Q4 3 4 7H-3Q-4 0 2-3Q6-5 6-8Q6-12 1-12T-5-8ZM-3 13H4V19H-3Z",
  faster: "M-20-14L-1 0L-20 14ZM1-14L20 0L1 14Z",
  skip: "M-17-15L7 0L-17 15ZM11-15H16V15H11Z",
  back: "M-19 0L-2-16V-5H18V5H-2V16Z",
  next: "M19 0L2-16V-5H-18V5H2V16Z",
  tick: "M-17 1L-12-4L-5 4L12-14L17-9L-5 14Z",
  cross: "M-15-11L-11-15L0-4L11-15L15-11L4 0L15 11L11 15L0 4L-11 15L-15 11L-4 0Z",
  plus: "M-3-16H3V-3H16V3H3V16H-3V3H-16V-3H-3Z",
  minus: "M-16-3H16V3H-16Z",
  turn: "M14-5A15 15 0 1 0 12 11L7 7A9 9 0 1 1 8-3L2-1L17 4L20-9Z",
  lens: "M-4-18A14 14 0 1 0 4 7L15 19L19 15L7 4A14 14 0 0 0-4-18ZM-4-13A9 9 0 1 1-4 5A9 9 0 1 1-4-13Z",
  box: "M-15-9H8V18H-15ZM-13-13L-7-18H15L9-13ZM12-10L17-15V11L12 16Z",
  hint: "M0-19A13 13 0 0 1 8 4Q6 6 6 9H-6Q-6 6-8 4A13 13 0 0 1 0-19ZM-5 13H5V16L2 19H-2L-5 16Z",
  people:
    "M-9-15A6 6 0 1 0-9-3A6 6 0 1 0-9-15ZM10-15A6 6 0 1 0 10-3A6 6 0 1 0 10-15ZM-20 16Q-20 1-9 1T0 16ZM3 16Q2 1 10 1Q21 1 21 16Z",
  person: "M0-18A8 8 0 1 0 0-2A8 8 0 1 0 0-18ZM-15 18Q-15 2 0 2T15 18Z",
  computer: "M-19-15H19V9H-19ZM-15-11V5H15V-11ZM-3 9H3V14H10V17H-10V14H-3Z",
  access:
    "M0-20A4.5 4.5 0 1 0 0-11A4.5 4.5 0 1 0 0-20ZM-17-9L0-6L17-9V-6L5-3V5L10 19L7 20L0 7L-7 20L-10 19L-5 5V-3L-17-6Z",
  pair: "M-20-14H-3V14H-20ZM3-14H20V14H3Z",
  drop: "M0-19Q14-1 14 6A14 13 0 0 1-14 6Q-14-1 0-19Z",
  phone: "M-11-19H11V19H-11ZM-7-15V10H7V-15Z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function createIcon(name) {
  return createSvgIcon(ICONS[name]);
}

/**
 * Create a button with any content.
 * @param {string} selector its classes, such as ".key.gold"
 * @param {() => void} action
 * @param {...Child} children
 */
export function createBareButton(selector, action, ...children) {
  const element = /** @type {HTMLButtonElement} */ (el(`button${selector}`, ...children));
  onTap(element, action, { repeats: element.matches(".repeats"), pulls: element.matches(".pulls") });
  return element;
}

/**
 * Create a standard button, with an icon and a short label.
 * @param {string} label
 * @param {Icon | null} icon
 * @param {() => void} action
 * @param {string} [classes]
 */
export function createButton(label, icon, action, classes = "") {
  return createBareButton(`.key${classes}`, action, icon && createIcon(icon), el("span.key-label", label));
}
