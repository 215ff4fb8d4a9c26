/** @import {Deck, Face, Picture} from "../types.js" */

import { el, image, styled } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { devicePixels } from "../core/stage.js";

export const USUAL_SHAPE = 0.68;
// Every card on a table uses one size, so that each picture is fetched once.
const TABLE_CARD_HEIGHT = 440;
const LONGEST_PRELOAD_MS = 4000;
const SLOW_PICTURE_MS = 400;

/** @type {WeakMap<Element, {picture: Picture, height: number}>} */
const pictureOn = new WeakMap();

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
export function card({ title, picture, mark }, height = TABLE_CARD_HEIGHT) {
  const element = el("span.card", el("span.card-name", title), mark && el("span.card-mark", mark));
  styled(element, { shape: picture?.shape ?? USUAL_SHAPE });
  if (mark) element.classList.add("marked");
  if (picture) pictureOn.set(element, { picture, height });
  paint(element);
  element.role = "img";
  element.ariaLabel = (mark ? `${title} (${mark})` : title) || picture?.alt || null;
  element.ariaHidden = element.ariaLabel ? null : "true";
  return element;
}

/** Show a card's picture as it is now. @param {Element} element */
function paint(element) {
  const shown = pictureOn.get(element);
  const address = shown?.picture.address ? addressOf(shown.picture, shown.height) : undefined;
  const old = element.querySelector("img");
  if (old && address === old.getAttribute("src")) return;
  old?.remove();
  element.classList.remove("pictured");
  if (!address) return element.classList.add("bare");
  const scan = image(address);
  element.prepend(scan);
  const arrive = () => {
    element.classList.remove("bare");
    element.classList.add("pictured");
  };
  if (scan.complete && scan.naturalWidth) return arrive();
  const slow = setTimeout(() => scan.parentNode && element.classList.add("bare"), SLOW_PICTURE_MS);
  scan.addEventListener("load", () => {
    clearTimeout(slow);
    if (scan.parentNode) arrive();
  });
  scan.addEventListener("error", () => {
    if (scan.parentNode) element.classList.add("bare");
    scan.remove();
  });
}

for (const type of ["picturesChanged", "serverBack"]) {
  addEventListener(type, () => document.querySelectorAll(".card").forEach(paint));
}

/** One of a deck's cards. All are drawn to one shape, however each was cropped. @param {Deck} deck @param {number} id */
export function cardIn(deck, id) {
  return styled(card(deck.cards[id]), { shape: deck.shape });
}

/** With no picture, a plain back is drawn. @param {Deck} deck */
export function cardBack({ back, shape }) {
  const element = styled(card({ title: "", picture: back }), { shape });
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

/** The last to be fetched ahead. While they are held, a new card has its picture at once. @type {HTMLImageElement[]} */
let preloaded = [];

/**
 * Fetch pictures ahead of the deal, but do not keep the visitor waiting long for them.
 * @param {(Picture | null)[]} pictures
 */
export function preload(pictures) {
  preloaded = pictures.flatMap((picture) =>
    picture?.address ? image(addressOf(picture, TABLE_CARD_HEIGHT)) : [],
  );
  const loads = preloaded.map((scan) => scan.decode());
  return Promise.race([
    Promise.allSettled(loads),
    new Promise((done) => setTimeout(done, LONGEST_PRELOAD_MS)),
  ]);
}
