/** Sizing text and grids to fit, since nothing on the stage may scroll. */

/** @import {GridOptions} from "./grid_layout.js" */

import { el, setCssVariables } from "./dom.js";
import { layOutGrid } from "./grid_layout.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const FONTS = { plain: "700 100px Plain, sans-serif", display: "800 100px serif" };

const BEYOND_LATIN_1 = /[\u0100-\uffff]/;
const EMS_FOR_ANOTHER_LINE = [11, 40, 80];

/** Load the Latin letters of the look's fonts, and measure with those fonts from now on. */
export function loadFonts() {
  FONTS.display = `800 100px ${getComputedStyle(document.documentElement).getPropertyValue("--display")}`;
  // The zero is in a file of its own.
  return Promise.allSettled(
    [...Object.values(FONTS), "100px Plain"].map((font) => document.fonts.load(font, "a0")),
  );
}

/**
 * Create one line of text that shrinks only if it must. See `.fit` in the style sheets.
 * @param {string} text
 * @param {keyof typeof FONTS} [font]
 */
export function createFittedText(text, font = "plain") {
  return el(`span.fit.${font}`, createMeasuredText(text, font));
}

/**
 * Like `createFittedText`, for a title of any length: a long one wraps, and is smaller.
 * @param {string} text
 * @param {keyof typeof FONTS} font
 */
export function createFittedLines(text, font) {
  const ems = measureEms(text, font);
  const lines = 1 + EMS_FOR_ANOTHER_LINE.filter((limit) => ems > limit).length;
  if (lines === 1) return createFittedText(text, font);
  return el(`span.fit.lines.${font}`, setCssVariables(createMeasuredText(text, font), { lines }));
}

/**
 * Create text that knows its width. If its letters are in a font file still to come, it is measured again.
 * @param {string} text
 * @param {keyof typeof FONTS} font
 */
function createMeasuredText(text, font) {
  const span = el("span", text);
  const measure = () => setCssVariables(span, { ems: measureEms(text, font) });
  if (BEYOND_LATIN_1.test(text)) document.fonts.load(FONTS[font], text).then(measure, measure);
  return measure();
}

/** Return a line's width in ems. @param {string} text @param {keyof typeof FONTS} font */
export function measureEms(text, font) {
  ruler.font = FONTS[font];
  return Math.max(0.1, ruler.measureText(text).width / 100) * 1.02;
}

/**
 * Call `layOut` with the element's size, now and whenever that changes.
 * @param {HTMLElement} element
 * @param {(width: number, height: number) => void} layOut
 */
export function observeSize(element, layOut) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width && contentRect.height) layOut(contentRect.width, contentRect.height);
  }).observe(element);
  return element;
}

/**
 * The last size of each kind of grid. Starting from it usually saves a second layout.
 * @type {Map<string, [number, number]>}
 */
const lastSizes = new Map();

/**
 * Create a grid with the number of rows that makes its items largest.
 * @param {HTMLElement[]} items
 * @param {GridOptions} options
 */
export function createFittedGrid(items, options) {
  const rows = el(".grid-rows", ...items);
  const kind = JSON.stringify([items.length, options]);
  /** @param {number} width @param {number} height */
  function layOut(width, height) {
    lastSizes.set(kind, [width, height]);
    const { columns, gap, cellWidth, cellHeight } = layOutGrid(items.length, width, height, options);
    setCssVariables(rows, { columns, gap: `${gap}px` });
    setCssVariables(rows, { "cell-width": `${cellWidth}px`, "cell-height": `${cellHeight}px` });
    rows.classList.toggle("one-row", columns === items.length);
  }
  const likely = lastSizes.get(kind);
  if (likely) layOut(...likely);
  return observeSize(el(".grid", rows), layOut);
}
