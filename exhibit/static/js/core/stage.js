/** The stage is laid out in design pixels and scaled to the screen, so 4K shows what 1080p does. */

import { styled } from "./dom.js";

const LAYOUTS = { wide: [1920, 1080], tall: [1080, 1920], phone: [540, 860] };
const WIDEST_PHONE = 700;

export const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
let scale = 1;
let leaving = new AbortController();

function fitToWindow() {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const upright = width < WIDEST_PHONE ? "phone" : "tall";
  const layout = width >= height ? "wide" : upright;
  scale = Math.min(width / LAYOUTS[layout][0], height / LAYOUTS[layout][1]);
  stage.dataset.layout = layout;
  styled(stage, { scale, "stage-width": `${width / scale}px`, "stage-height": `${height / scale}px` });
}

addEventListener("resize", fitToWindow);
fitToWindow();

/** How many of the screen's own pixels draw this many design pixels. @param {number} length */
export function devicePixels(length) {
  return length * scale * devicePixelRatio;
}

/** An element's centre and unrotated size, in design pixels. @param {HTMLElement} element */
export function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (left + width / 2) / scale, y: (top + height / 2) / scale, width: element.offsetWidth };
}

/**
 * Replace the screen. The signal tells the new one when its own time is up.
 * @param {(signal: AbortSignal) => HTMLElement} draw
 */
export function showScreen(draw) {
  leaving.abort();
  leaving = new AbortController();
  stage.replaceChildren(draw(leaving.signal));
}
