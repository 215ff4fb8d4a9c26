/** The geometry of a cut: four corners, clockwise from the top left. */

/** @typedef {[number, number]} Point */

/** @param {Point} a @param {Point} b */
export const getDistance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point[]} corners @returns {Point} */
export const getCentre = (corners) => [
  corners.reduce((sum, [x]) => sum + x / 4, 0),
  corners.reduce((sum, [, y]) => sum + y / 4, 0),
];

/**
 * Move the corners, as far as the page allows.
 * @param {Point[]} corners
 * @param {Point} by
 * @param {Point} page
 * @returns {Point[]}
 */
export function shiftCorners(corners, by, page) {
  const [across, down] = by.map((step, axis) => {
    const values = corners.map((corner) => corner[axis]);
    return Math.max(-Math.min(...values), Math.min(step, page[axis] - Math.max(...values)));
  });
  return corners.map(([x, y]) => [x + across, y + down]);
}

/** Turn the corners clockwise about their centre. @param {Point[]} corners @param {number} degrees @returns {Point[]} */
export function tiltCorners(corners, degrees) {
  const [midX, midY] = getCentre(corners);
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return corners.map(([x, y]) => [
    midX + (x - midX) * cos - (y - midY) * sin,
    midY + (x - midX) * sin + (y - midY) * cos,
  ]);
}

/**
 * Move one corner. Its neighbours follow, so that the cut stays a rectangle at the same tilt.
 * @param {Point[]} corners
 * @param {number} index
 * @param {Point} to
 */
export function stretchCorner(corners, index, to) {
  const [fixed, next] = [corners[(index + 2) % 4], corners[(index + 1) % 4]];
  const length = getDistance(fixed, next) || 1;
  const [ux, uy] = [(next[0] - fixed[0]) / length, (next[1] - fixed[1]) / length];
  const [dx, dy] = [to[0] - fixed[0], to[1] - fixed[1]];
  const [along, aside] = [Math.max(8, dx * ux + dy * uy), Math.max(8, dx * uy - dy * ux)];
  const moved = [...corners];
  moved[(index + 1) % 4] = [fixed[0] + along * ux, fixed[1] + along * uy];
  moved[(index + 3) % 4] = [fixed[0] + aside * uy, fixed[1] - aside * ux];
  moved[index] = [fixed[0] + along * ux + aside * uy, fixed[1] + along * uy - aside * ux];
  return moved;
}
