/** What the viewer's buttons and keys do, and how the buttons look. */

/** @import {Pane} from "./pane.js" */

import { el } from "../core/dom.js";
import { createSvgIcon } from "../core/icon.js";
import { WHOLE } from "./pane.js";

/** @typedef {keyof ReturnType<Pane["room"]>} Move */
/** @typedef {(label: string, icon: SVGElement, action: () => void) => HTMLElement} CreateButton */

const ZOOM_STEP = 0.75;

/** @type {Record<Move, {keys: string[], make: (pane: Pane) => void}>} */
export const MOVES = {
  zoomIn: { keys: ["+", "="], make: (pane) => pane.zoom(ZOOM_STEP) },
  zoomOut: { keys: ["-", "_"], make: (pane) => pane.zoom(-ZOOM_STEP) },
  whole: { keys: ["0", "Home"], make: (pane) => pane.glide(WHOLE) },
  left: { keys: ["ArrowLeft"], make: (pane) => pane.pan(-1, 0) },
  up: { keys: ["ArrowUp"], make: (pane) => pane.pan(0, -1) },
  down: { keys: ["ArrowDown"], make: (pane) => pane.pan(0, 1) },
  right: { keys: ["ArrowRight"], make: (pane) => pane.pan(1, 0) },
};

const ICONS = {
  zoomIn: "M-3-16H3V-3H16V3H3V16H-3V3H-16V-3H-3Z",
  zoomOut: "M-16-3H16V3H-16Z",
  whole: "M-17-17H-5V-13H-13V-5H-17ZM17-17V-5H13V-13H5V-17ZM17 17H5V13H13V5H17ZM-17 17V5H-13V13H-5V17Z",
  left: "M-11 0L5-16L9-12L-3 0L9 12L5 16Z",
  up: "M0-11L16 5L12 9L0-3L-12 9L-16 5Z",
  down: "M0 11L16-5L12-9L0 3L-12-9L-16-5Z",
  right: "M11 0L-5-16L-9-12L3 0L-9 12L-5 16Z",
  together:
    "M-4-11H-10A11 11 0 0 0-10 11H-4V8H-10A8 8 0 0 1-10-8H-4ZM4-11H10A11 11 0 0 1 10 11H4V8H10A8 8 0 0 0 10-8H4ZM-9-1.5H9V1.5H-9Z",
};

/** @param {keyof typeof ICONS} name */
export function createZoomIcon(name) {
  return createSvgIcon(ICONS[name]);
}

/** @type {CreateButton} */
export function createPlainButton(label, icon, action) {
  const button = el("button.zoom-key", icon, el("span", label));
  button.addEventListener("click", action);
  return Object.assign(button, { type: "button", title: label });
}
