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
// Names that would shrink further than this take turns on two lines, where each has twice the width.
const MIN_NAME_SCALE = 0.7;
// But only in a row that is this many captions high, so that the cards keep half of it.
const MIN_STAGGERED_CAPTIONS = 4;

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} caption the height of a line of captions
 * @property {number} [longestName] the width that the longest caption would like
 */

/**
 * @param {number[]} sizes how many cards each group has
 * @param {Room} room
 * @param {number} shape a card's width over its height
 */
export function layOutHand(sizes, room, shape) {
  const { rows, cardWidth, lines } = [1, 2, 3]
    .map((rowCount) => tryRows(sizes, rowCount, room, shape))
    .reduce((best, plan) => (plan.merit > best.merit ? plan : best));
  const cardHeight = cardWidth / shape;
  const rowHeight = cardHeight + lines * room.caption;
  const top = (room.height - rows.length * rowHeight) * 0.7;
  const nameWidth = Math.max(COMFORTABLE_CAPTION, (room.longestName ?? 0) / lines);
  const groups = rows.flatMap((row, index) => {
    const y = top + index * rowHeight;
    return placeRow(row, cardWidth, room.width, nameWidth).map(({ stride, ...group }, place) => ({
      ...group,
      ...(lines > 1 && widenCaption(group, 2 * stride, room.width)),
      y,
      captionY: y + cardHeight + (place % lines) * room.caption,
    }));
  });
  return { cardWidth, cardHeight, groups };
}

/** @param {number[]} sizes @param {number} rowCount @param {Room} room @param {number} shape */
function tryRows(sizes, rowCount, { width, height, caption, longestName = 0 }, shape) {
  const perRow = Math.ceil(sizes.length / rowCount);
  const rows = [0, 1, 2]
    .map((row) => sizes.slice(row * perRow, (row + 1) * perRow))
    .filter((row) => row.length);
  const isCrowded = perRow > 1 && width / perRow < longestName * MIN_NAME_SCALE;
  const lines = isCrowded && height / rows.length >= MIN_STAGGERED_CAPTIONS * caption ? 2 : 1;
  const fullSize = Math.max(1, Math.min(MAX_CARD_HEIGHT, height / rows.length - lines * caption) * shape);
  const apart = rows.map((row) => (width - row.length * GAP) / (row.length + countTucked(row) * TUCKED));
  const overlapped = rows.map(
    (row) => width / (1 + (row.length - 1) * MIN_SHOWING + countTucked(row) * TUCKED),
  );
  const cardWidth = Math.min(Math.max(fullSize * MIN_SCALE, Math.min(fullSize, ...apart)), ...overlapped);
  const captionWidth = Math.min((lines * width) / perRow, Math.max(cardWidth, COMFORTABLE_CAPTION));
  return { rows, cardWidth, lines, merit: cardWidth * captionWidth };
}

/** @param {number[]} row @param {number} cardWidth @param {number} width @param {number} nameWidth */
function placeRow(row, cardWidth, width, nameWidth) {
  const tucked = countTucked(row);
  const wanted = Math.max(cardWidth + GAP, nameWidth);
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
    return { x, step, stride, captionX: x - margin, captionWidth: span + showing };
  });
}

/**
 * Give a caption another width about its centre, as far as the room's edges allow.
 * @param {{captionX: number, captionWidth: number}} caption @param {number} wanted @param {number} roomWidth
 */
function widenCaption({ captionX, captionWidth }, wanted, roomWidth) {
  const centre = captionX + captionWidth / 2;
  const [left, right] = [Math.max(0, centre - wanted / 2), Math.min(roomWidth, centre + wanted / 2)];
  return { captionX: left, captionWidth: right - left };
}

/** @param {number[]} row */
function countTucked(row) {
  return row.reduce((count, size) => count + size - 1, 0);
}
