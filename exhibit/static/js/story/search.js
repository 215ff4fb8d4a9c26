/** The geometry of looking for a region: what counts as finding it, and which way it lies. */

/** @import {Region} from "./types.js" */

/** @typedef {{x: number, y: number}} Point in fractions of the picture */

// A fingertip covers about this much of a picture.
const TOUCH_MARGIN = 0.03;

/** The picture's nine parts, in reading order, by the names of their messages. */
export const PARTS = [
  ...["topLeft", "topMiddle", "topRight"],
  ...["middleLeft", "middle", "middleRight"],
  ...["bottomLeft", "bottomMiddle", "bottomRight"],
];

/** @param {number} part @returns {Region} */
export function getPartRegion(part) {
  return [(part % 3) / 3, Math.floor(part / 3) / 3, 1 / 3, 1 / 3];
}

/** @param {Region} region @returns {Point} */
export function getCentre([x, y, width, height]) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Return the part that holds a region's centre. @param {Region} region */
export function findPart(region) {
  const { x, y } = getCentre(region);
  return Math.floor(y * 3) * 3 + Math.floor(x * 3);
}

/** @param {Point} point @param {Region} region */
export function isOnRegion(point, region) {
  const centre = getCentre(region);
  return (
    Math.abs(point.x - centre.x) <= region[2] / 2 + TOUCH_MARGIN &&
    Math.abs(point.y - centre.y) <= region[3] / 2 + TOUCH_MARGIN
  );
}

/** Return whether a region fills a fair share of a part, or lies largely in it. @param {number} part @param {Region} region */
export function isInPart(part, region) {
  const box = getPartRegion(part);
  const [across, down] = [0, 1].map((axis) => {
    const end = Math.min(box[axis] + box[axis + 2], region[axis] + region[axis + 2]);
    return Math.max(0, end - Math.max(box[axis], region[axis]));
  });
  return across * down >= Math.min(box[2] * box[3], region[2] * region[3]) / 5;
}

/** Name the message that sends a visitor from a point towards a region. @param {Point} point @param {Region} region */
export function findDirection(point, region) {
  const centre = getCentre(region);
  const [across, down] = [centre.x - point.x, centre.y - point.y];
  if (Math.abs(across) - region[2] / 2 > Math.abs(down) - region[3] / 2)
    return across > 0 ? "tryRight" : "tryLeft";
  return down > 0 ? "tryLower" : "tryHigher";
}
