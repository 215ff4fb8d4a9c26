/** @import {Deck, Face, Picture} from "../types.js" */

import { createImage, el, setCssVariables } from "../core/dom.js";
import { isLoaded, keepImage } from "../core/image_cache.js";
import { settings } from "../core/settings.js";
import { stage, toDevicePixels } from "../core/stage.js";

const DEFAULT_SHAPE = 0.68;
// Every card on a table uses one size, so that each picture is fetched once.
const TABLE_CARD_HEIGHT = 440;
// A phone fetches a whole deck over a slow network, and draws most of it small.
const MAX_PHONE_CARD_PIXELS = 480;
const SLOW_PICTURE_MS = 400;

/** @type {WeakMap<Element, {picture: Picture, height: number}>} */
const cardPictures = new WeakMap();

/** @param {Picture} picture @param {number} [height] in design pixels */
export function getPictureUrl(picture, height = TABLE_CARD_HEIGHT) {
  const isCapped = height === TABLE_CARD_HEIGHT && stage.dataset.layout === "phone";
  const wanted = toDevicePixels(height) * Math.max(1, picture.shape);
  const needed = isCapped ? Math.min(wanted, MAX_PHONE_CARD_PIXELS) : wanted;
  const size = settings.pictureSizes.find((side) => side >= needed) ?? Math.max(...settings.pictureSizes);
  return `${picture.address}/${size}.webp`;
}

/** List the URLs of those pictures that may be shown. @param {(Picture | null | undefined)[]} pictures @param {number} [height] */
export function listPictureUrls(pictures, height) {
  return pictures.flatMap((picture) => (picture?.address ? getPictureUrl(picture, height) : []));
}

/** Return the width over the height at which to draw a card. @param {Picture | null | undefined} picture */
export function getCardRatio(picture) {
  return picture?.cardShape === "round" ? 1 : (picture?.shape ?? DEFAULT_SHAPE);
}

/**
 * Give the cards in an element their pack's corners.
 * @param {HTMLElement} element
 * @param {{cardShape?: string} | null} source a deck or a picture
 */
export function setCardShape(element, source) {
  if (source?.cardShape) element.dataset.cardShape = source.cardShape;
  return element;
}

/**
 * Create a card. It shows its name while its picture is loading, withdrawn or missing.
 * @param {Face} face
 * @param {number} [height] the most that it will be drawn at, in design pixels
 */
export function createCard({ title, picture, mark }, height = TABLE_CARD_HEIGHT) {
  const element = el("span.card", el("span.card-name", title), mark && el("span.card-mark", mark));
  setCssVariables(element, { shape: getCardRatio(picture) });
  setCardShape(element, picture);
  if (mark) element.classList.add("marked");
  if (picture) cardPictures.set(element, { picture, height });
  updateCardPicture(element);
  element.role = "img";
  element.ariaLabel = (mark ? `${title} (${mark})` : title) || picture?.alt || null;
  element.ariaHidden = element.ariaLabel ? null : "true";
  return element;
}

/** Load a card's picture, or replace it if its URL has changed. @param {Element} element */
function updateCardPicture(element) {
  const shown = cardPictures.get(element);
  const url = shown?.picture.address ? getPictureUrl(shown.picture, shown.height) : undefined;
  const old = element.querySelector("img");
  if (old && url === old.getAttribute("src")) return;
  old?.remove();
  element.classList.remove("pictured");
  if (!shown || !url) return element.classList.add("bare");
  keepImage(url);
  const scan = createImage(url);
  element.prepend(scan);
  const markLoaded = () => {
    scan.style.removeProperty("background-image");
    element.classList.remove("bare");
    element.classList.add("pictured");
  };
  if (scan.complete && scan.naturalWidth) return markLoaded();
  // A large card starts as the small one that the visitor touched.
  const small = getPictureUrl(shown.picture);
  if (isLoaded(small)) scan.style.backgroundImage = `url("${small}")`;
  const showName = () => scan.parentNode && !scan.style.backgroundImage && element.classList.add("bare");
  const slow = setTimeout(showName, SLOW_PICTURE_MS);
  scan.addEventListener("load", () => {
    clearTimeout(slow);
    if (scan.parentNode) markLoaded();
  });
  scan.addEventListener("error", () => {
    if (scan.parentNode) element.classList.add("bare");
    scan.remove();
  });
}

for (const type of ["picturesChanged", "serverBack"]) {
  addEventListener(type, () => document.querySelectorAll(".card").forEach(updateCardPicture));
}

/**
 * Create the face of a card in a deck. All get the deck's shape, however each was cropped.
 * @param {Deck} deck
 * @param {number} id
 */
export function createDeckCard(deck, id) {
  return setCssVariables(setCardShape(createCard(deck.cards[id]), deck), { shape: deck.shape });
}

/**
 * Create the back of a card, which is plain if the deck has no picture of it.
 * @param {Pick<Deck, "back" | "shape" | "cardShape">} deck
 */
export function createCardBack({ back, shape, cardShape }) {
  const element = setCssVariables(createCard({ title: "", picture: back }), { shape });
  setCardShape(element, { cardShape }).classList.add("back");
  element.ariaHidden = "true";
  return element;
}

/**
 * Spread cards on an arc, as large as their box allows.
 * @param {HTMLElement[]} cards
 * @param {number} [spread] how much of each card shows, from 0 to 1
 */
export function createFan(cards, spread = 0.5) {
  const middle = (cards.length - 1) / 2;
  const placed = cards.map((each, index) => setCssVariables(each, { place: index - middle }));
  return setCssVariables(el("span.fan", ...placed), { count: cards.length, spread });
}
