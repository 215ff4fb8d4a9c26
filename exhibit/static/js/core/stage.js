/** The stage is laid out in design pixels and scaled to the screen, so 4K shows what 1080p does. */

/** @import {Screen} from "../router.js" */

import { setCssVariables } from "./dom.js";
import { settings } from "./settings.js";

// The least room that each shape gives. A phone on its side loses height to the browser's bars.
const SHAPES = { wide: [1920, 1080], tall: [1080, 1920], phone: [540, 860], sideways: [940, 460] };
const MAX_PHONE_WIDTH = 700;
const MIN_WIDE_SCALE = 0.5;

export const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const room = /** @type {HTMLElement} */ (stage.parentElement);
let scale = 1;
/** @type {Screen | null} */
let currentScreen = null;
let screenController = new AbortController();

function fitToWindow() {
  // A preview shows a gallery display, whatever the shape and size of its frame.
  const [width, height] = settings.preview
    ? fitAspectRatio(SHAPES[settings.previewShape ?? "wide"])
    : [room.clientWidth, room.clientHeight];
  const shape = settings.preview ? (settings.previewShape ?? "wide") : chooseShape(width, height);
  scale = measureScale(shape, width, height);
  stage.dataset.layout = shape === "sideways" ? "phone" : shape;
  stage.toggleAttribute("data-sideways", shape === "sideways");
  setCssVariables(stage, {
    scale,
    "stage-width": `${width / scale}px`,
    "stage-height": `${height / scale}px`,
  });
  setCssVariables(stage, { "stage-left": `${(room.clientWidth - width) / 2}px` });
}

/** @param {number} width @param {number} height */
function chooseShape(width, height) {
  if (width < height) return width < MAX_PHONE_WIDTH ? "phone" : "tall";
  return measureScale("wide", width, height) < MIN_WIDE_SCALE ? "sideways" : "wide";
}

/** @param {keyof typeof SHAPES} shape @param {number} width @param {number} height */
function measureScale(shape, width, height) {
  return Math.min(width / SHAPES[shape][0], height / SHAPES[shape][1]);
}

/** @param {number[]} shape */
function fitAspectRatio([across, down]) {
  const share = Math.min(room.clientWidth / across, room.clientHeight / down) || 1;
  return [across * share, down * share];
}

addEventListener("resize", fitToWindow);
fitToWindow();

/** Convert design pixels to device pixels. @param {number} length */
export function toDevicePixels(length) {
  return length * scale * devicePixelRatio;
}

/** Return an element's centre and unrotated width, in design pixels. @param {HTMLElement} element */
export function getSpot(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const corner = stage.getBoundingClientRect();
  const [x, y] = [left - corner.left + width / 2, top - corner.top + height / 2];
  return { x: x / scale, y: y / scale, width: element.offsetWidth };
}

/**
 * Replace the screen, keeping the stage's fixtures. The signal aborts when the new screen is replaced.
 * @param {Screen} screen its row in the table of screens
 * @param {(signal: AbortSignal) => HTMLElement} draw
 */
export function showScreen(screen, draw) {
  screenController.abort();
  screenController = new AbortController();
  const element = draw(screenController.signal);
  stage.querySelector(":scope > main")?.remove();
  stage.prepend(element);
  currentScreen = screen;
  return element;
}

/** Return whether a visitor is here: the screen is neither attracting one nor resting. */
export function isInVisit() {
  return !["attract", "resting"].includes(getScreenState());
}

/** Return the `state` that the screen on show declares. */
export function getScreenState() {
  return currentScreen?.state ?? "menus";
}
