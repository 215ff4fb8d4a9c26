/** Sizing text and grids to fit, since nothing on the stage may scroll. */

import { el, setCssVariables } from "./dom.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const FONTS = { plain: "700 100px Plain, sans-serif", display: "800 100px Display, serif" };

export function loadFonts() {
  return Promise.allSettled(
    [...Object.values(FONTS), "100px Plain"].map((font) => document.fonts.load(font)),
  );
}

/**
 * Create one line of text that shrinks only if it must. See `.fit` in the style sheets.
 * @param {string} text
 * @param {keyof typeof FONTS} [font]
 */
export function createFittedText(text, font = "plain") {
  ruler.font = FONTS[font];
  const ems = Math.max(0.1, ruler.measureText(text).width / 100) * 1.02;
  return el(`span.fit.${font}`, setCssVariables(el("span", text), { ems }));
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
 * @param {{shape: number, widest?: number, tallest?: number, gap?: number, inFours?: boolean}} options
 *   `shape` is width over height, which stretches as far as `widest` if there is room
 */
export function createFittedGrid(
  items,
  { shape, widest = shape, tallest = Infinity, gap = 16, inFours = false },
) {
  const rows = el(".grid-rows", ...items);
  const kind = [items.length, shape, widest, tallest].join();
  /** @param {number} width @param {number} height */
  function layOut(width, height) {
    lastSizes.set(kind, [width, height]);
    let best = { columns: 1, height: 0 };
    for (let rowCount = 1; rowCount <= items.length; rowCount++) {
      const even = Math.ceil(items.length / rowCount);
      const columns = inFours ? Math.ceil(even / 4) * 4 : even;
      const across = ((width + gap) / columns - gap) / shape;
      const size = Math.min(tallest, across, (height + gap) / rowCount - gap);
      if (size > best.height * 1.1) best = { columns, height: size };
    }
    const cellWidth = Math.floor(Math.min(best.height * widest, (width + gap) / best.columns - gap));
    setCssVariables(rows, { columns: best.columns, gap: `${gap}px` });
    setCssVariables(rows, { "cell-width": `${cellWidth}px`, "cell-height": `${Math.floor(best.height)}px` });
    rows.classList.toggle("one-row", best.columns === items.length);
  }
  const likely = lastSizes.get(kind);
  if (likely) layOut(...likely);
  return observeSize(el(".grid", rows), layOut);
}
