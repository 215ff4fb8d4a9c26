/** The arithmetic of fitting equal cells into a box. */

/**
 * @typedef {object} GridOptions
 * @property {number} shape a cell's width over its height
 * @property {number} [widest] the shape that a cell may stretch to, if there is room
 * @property {number} [tallest] a cell's greatest height
 * @property {number} [gap]
 * @property {boolean} [inFours] whether the number of columns must be a multiple of four
 */

// Another row must make the cells this much larger to be worth having.
const MIN_GAIN = 1.1;

/**
 * Return the even rows that make the cells largest.
 * @param {number} count @param {number} width @param {number} height @param {GridOptions} options
 */
export function layOutGrid(count, width, height, options) {
  const { shape, widest = shape, tallest = Infinity, gap = 16, inFours = false } = options;
  let best = { columns: 1, height: 0 };
  for (let rowCount = 1; rowCount <= count; rowCount++) {
    const even = Math.ceil(count / rowCount);
    const columns = inFours ? Math.ceil(even / 4) * 4 : even;
    const across = ((width + gap) / columns - gap) / shape;
    const size = Math.min(tallest, across, (height + gap) / rowCount - gap);
    if (size > best.height * MIN_GAIN) best = { columns, height: size };
  }
  const cellWidth = Math.floor(Math.min(best.height * widest, (width + gap) / best.columns - gap));
  return { columns: best.columns, gap, cellWidth, cellHeight: Math.floor(best.height) };
}
