/** The geometry of a step's box: left, top, width and height, in per cent of its picture. */

/** @typedef {[number, number, number, number]} Box */
/** @typedef {[number, number]} Point */

export const MIN_SIDE = 2;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Read a typed box. Return null if it is blank, unfinished or off the picture. @param {string} text */
export function parseBox(text) {
  const box = /** @type {Box} */ ((text.match(/[^\s,;%]+/g) ?? []).map(Number));
  const [left, top, width, height] = box;
  const isInside = left >= 0 && top >= 0 && Math.max(left + width, top + height) < 100.0001;
  return box.length === 4 && isInside && width > 0 && height > 0 ? box : null;
}

/** Write a box to a tenth of a per cent. Its edges are rounded, so that it stays on the picture. @param {Box} box */
export function formatBox([left, top, width, height]) {
  const [x, y, right, bottom] = [left, top, left + width, top + height].map((edge) => Math.round(edge * 10));
  return [x, y, right - x, bottom - y].map((tenths) => tenths / 10).join(", ");
}

/** Return the box between two opposite corners, cut to the picture. @param {Point} one @param {Point} other @returns {Box} */
export function spanBox(one, other) {
  const [x1, y1, x2, y2] = [...one, ...other].map((value) => clamp(value, 0, 100));
  return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2), Math.abs(y1 - y2)];
}

/** @param {Box} box @param {Point} by @returns {Box} */
export function moveBox([left, top, width, height], [across, down]) {
  return [clamp(left + across, 0, 100 - width), clamp(top + down, 0, 100 - height), width, height];
}

/** Move the bottom right corner. @param {Box} box @param {Point} by @returns {Box} */
export function resizeBox([left, top, width, height], [across, down]) {
  return [left, top, clamp(width + across, MIN_SIDE, 100 - left), clamp(height + down, MIN_SIDE, 100 - top)];
}
