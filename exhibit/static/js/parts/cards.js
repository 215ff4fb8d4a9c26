/** @import {Face, Picture} from "../types.js" */

import { el, image, styled } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { devicePixels } from "../core/stage.js";

export const USUAL_SHAPE = 0.68;
// Every card on a table uses one size, so that each picture is fetched once.
const TABLE_CARD_HEIGHT = 440;
const LONGEST_PRELOAD_MS = 4000;

/** @param {Picture} picture @param {number} height in design pixels */
function addressOf(picture, height) {
  const needed = devicePixels(height) * Math.max(1, picture.shape);
  const size = settings.pictureSizes.find((side) => side >= needed) ?? Math.max(...settings.pictureSizes);
  return `${picture.address}/${size}.webp`;
}

/**
 * A card. It shows its name while its picture is slow to come, withdrawn or missing.
 * @param {Face} face
 * @param {number} [height] the most that it will be drawn at, in design pixels
 */
export function card({ title, picture }, height = TABLE_CARD_HEIGHT) {
  const element = styled(el("span.card", el("span.card-name", title)), {
    shape: picture?.shape ?? USUAL_SHAPE,
  });
  if (picture) {
    const scan = image(addressOf(picture, height));
    scan.addEventListener("load", () => element.classList.add("pictured"));
    scan.addEventListener("error", () => scan.remove());
    element.append(scan);
  }
  element.role = "img";
  element.ariaLabel = title || picture?.alt || null;
  element.ariaHidden = element.ariaLabel ? null : "true";
  return element;
}

/** @param {Picture | null} picture @param {number} [height] */
export function cardBack(picture, height) {
  const element = card({ title: "", picture }, height);
  element.classList.add("back");
  element.ariaHidden = "true";
  return element;
}

/**
 * Cards spread on an arc, as large as their box allows.
 * @param {HTMLElement[]} cards
 * @param {number} [spread] how much of each card shows, from 0 to 1
 */
export function fan(cards, spread = 0.5) {
  const middle = (cards.length - 1) / 2;
  const placed = cards.map((each, index) => styled(each, { place: index - middle }));
  return styled(el("span.fan", ...placed), { count: cards.length, spread });
}

/**
 * Fetch pictures ahead of the deal, but do not keep the visitor waiting long for them.
 * @param {(Picture | null)[]} pictures
 */
export function preload(pictures) {
  const loads = pictures.map((picture) => picture && image(addressOf(picture, TABLE_CARD_HEIGHT)).decode());
  return Promise.race([
    Promise.allSettled(loads),
    new Promise((done) => setTimeout(done, LONGEST_PRELOAD_MS)),
  ]);
}
