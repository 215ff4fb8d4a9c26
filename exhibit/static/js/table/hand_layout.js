/** Lays out a hand's groups of cards, in the rows that leave both cards and captions largest. */

const MAX_CARD_HEIGHT = 330;
const GAP = 14;
const COMFORTABLE_CAPTION = 104;
// Shares of a card's width that must show: of a group's top card, and of each card under it.
const MIN_SHOWING = 0.62;
const TUCKED = 0.19;
const LOOSELY_TUCKED = 0.45;
// Groups are easier to tell apart with gaps between, so cards shrink this far before groups overlap.
const MIN_SCALE = 0.68;

/** @typedef {{width: number, height: number, caption: number}} Room */

/**
 * @param {number[]} sizes how many cards each group has
 * @param {Room} room
 * @param {number} shape a card's width over its height
 */
export function layOutHand(sizes, room, shape) {
  const { rows, cardWidth } = [1, 2, 3]
    .map((rowCount) => tryRows(sizes, rowCount, room, shape))
    .reduce((best, plan) => (plan.merit > best.merit ? plan : best));
  const cardHeight = cardWidth / shape;
  const rowHeight = cardHeight + room.caption;
  const top = (room.height - rows.length * rowHeight) * 0.7;
  const groups = rows.flatMap((row, index) => placeRow(row, cardWidth, room.width, top + index * rowHeight));
  return { cardWidth, cardHeight, groups };
}

/** @param {number[]} sizes @param {number} rowCount @param {Room} room @param {number} shape */
function tryRows(sizes, rowCount, { width, height, caption }, shape) {
  const perRow = Math.ceil(sizes.length / rowCount);
  const rows = [0, 1, 2]
    .map((row) => sizes.slice(row * perRow, (row + 1) * perRow))
    .filter((row) => row.length);
  const fullSize = Math.max(1, Math.min(MAX_CARD_HEIGHT, height / rows.length - caption) * shape);
  const apart = rows.map((row) => (width - row.length * GAP) / (row.length + countTucked(row) * TUCKED));
  const overlapped = rows.map(
    (row) => width / (1 + (row.length - 1) * MIN_SHOWING + countTucked(row) * TUCKED),
  );
  const cardWidth = Math.min(Math.max(fullSize * MIN_SCALE, Math.min(fullSize, ...apart)), ...overlapped);
  const captionWidth = Math.min(width / perRow, Math.max(cardWidth, COMFORTABLE_CAPTION));
  return { rows, cardWidth, merit: cardWidth * captionWidth };
}

/** @param {number[]} row @param {number} cardWidth @param {number} width @param {number} y */
function placeRow(row, cardWidth, width, y) {
  const tucked = countTucked(row);
  const wanted = Math.max(cardWidth + GAP, COMFORTABLE_CAPTION);
  const spare = (width - row.length * wanted) / (tucked || 1);
  const step = Math.min(cardWidth * LOOSELY_TUCKED, Math.max(cardWidth * TUCKED, spare));
  const left = width - tucked * step;
  const overlaps = left / row.length < cardWidth;
  const stride = overlaps ? (left - cardWidth) / (row.length - 1 || 1) : Math.min(wanted, left / row.length);
  const margin = Math.max(0, stride - cardWidth) / 2;
  let next = (left - cardWidth - (row.length - 1) * stride) / 2;
  return row.map((size, place) => {
    const [x, span] = [next, (size - 1) * step];
    next += span + stride;
    const showing = place === row.length - 1 ? Math.max(stride, cardWidth) : stride;
    return { x, y, step, captionX: x - margin, captionWidth: span + showing };
  });
}

/** @param {number[]} row */
function countTucked(row) {
  return row.reduce((count, size) => count + size - 1, 0);
}
