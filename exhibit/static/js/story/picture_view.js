/** A window onto one picture, which glides from one region to the next. The style sheet places the picture. */

/** @import {Detail, Region} from "./types.js" */

import { preferences } from "../accessibility/preferences.js";
import { createCard, setCardShape } from "../components/cards.js";
import { createImage, el, setCssVariables } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { getCentre } from "./search.js";

export const WHOLE_HEIGHT = 900;
const LOCATOR_ZOOM = 1.2; // below this, nearly all of the picture shows anyway
const LEFTWARD = 0.48; // of the window's width
const GLIDE = { duration: 1300, easing: "cubic-bezier(0.5, 0, 0.2, 1)" };
// A new picture is shown whole for a moment, so that the visitor sees where the detail comes from.
const FIRST_LOOK_MS = 800;
const MAX_CROP_SIDE = 3000; // the most that the server sends

/** @type {Region} */
const WHOLE = [0, 0, 1, 1];

/** Give an element a region's variables. @param {HTMLElement} element @param {Region} region */
export function setRegion(element, [x, y, width, height]) {
  return setCssVariables(element, { x, y, width, height });
}

export class PictureView {
  #picture;
  #sharp = el("span.view-sharp");
  #marks = el("span.view-marks");
  /** @type {Animation[]} */
  #animations = [];

  /** @param {Detail} detail */
  constructor({ title, picture }) {
    this.#picture = picture;
    this.address = picture.address;
    // Regions are measured on the whole scan, so even a round card keeps its scan's proportions.
    const proportions = { shape: picture.shape };
    const card = setCssVariables(createCard({ title, picture }, WHOLE_HEIGHT), proportions);
    this.plane = setCardShape(el(".view-plane", card, this.#sharp, this.#marks), picture);
    const small = setCssVariables(createCard({ title: "", picture }, WHOLE_HEIGHT), proportions);
    const locator = el(".view-locator", small, el("i.region"));
    locator.ariaHidden = "true";
    this.element = el(".view", this.plane, locator);
    setCssVariables(this.element, { shape: picture.shape, pixels: picture.zoom?.width ?? 0 });
  }

  /**
   * Glide to a region, or to the whole picture. Call it before the view is moved in the document.
   * @param {Region | null} region
   * @param {...HTMLElement} marks to lay over the picture
   */
  show(region, ...marks) {
    const before = this.plane.isConnected ? this.plane.getBoundingClientRect() : null;
    for (const animation of this.#animations.splice(0)) animation.cancel();
    const frame = region && el("i.region.view-frame");
    this.#marks.replaceChildren(...(frame ? [frame] : []), ...marks);
    // By then it is on the stage.
    queueMicrotask(() => {
      const from = before ?? this.#place(null);
      const to = this.#place(region);
      if (!to.width) return;
      const view = this.element.getBoundingClientRect();
      this.element.classList.toggle(
        "cropped",
        Math.max(to.width / view.width, to.height / view.height) > LOCATOR_ZOOM,
      );
      if (region) {
        // The small copy keeps out of the region's way.
        const centre = to.left + getCentre(region).x * to.width;
        this.element.classList.toggle("leftward", centre < view.left + view.width * LEFTWARD);
        this.#sharpen(to, view);
      }
      if (!preferences.lessMotion) this.#glide(from, to, before ? 0 : FIRST_LOOK_MS, frame);
    });
  }

  /** Return where a point of the screen is, in fractions of the picture. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.plane.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /** @param {Region | null} region */
  #place(region) {
    setRegion(this.element, region ?? WHOLE);
    return this.plane.getBoundingClientRect();
  }

  /** @param {DOMRect} from @param {DOMRect} to @param {number} delay @param {HTMLElement | null} frame */
  #glide(from, to, delay, frame) {
    const across = (100 * (from.left - to.left)) / to.width;
    const down = (100 * (from.top - to.top)) / to.height;
    const start = `translate(${across}%, ${down}%) scale(${from.width / to.width})`;
    const timing = { ...GLIDE, delay, fill: /** @type {const} */ ("backwards") };
    this.#animations.push(this.plane.animate({ transform: [start, "none"] }, timing));
    if (frame) this.#animations.push(frame.animate({ opacity: [0, 0, 1] }, timing));
  }

  /** Lay larger pictures over the first, if the screen can show more of it. @param {DOMRect} plane @param {DOMRect} view */
  #sharpen(plane, view) {
    const { address, zoom } = this.#picture;
    if (!zoom) return;
    const share = Math.min(1, (plane.width * devicePixelRatio) / zoom.width);
    const needed = share * Math.max(zoom.width, zoom.height);
    const largest = Math.max(...settings.pictureSizes);
    const side = settings.pictureSizes.find((each) => each >= needed) ?? largest;
    this.#addLayer(`${address}/${side}.webp`, WHOLE);
    if (needed <= largest) return;

    const [x, width] = findOverlap(view.left - plane.left, view.width, plane.width, zoom.width);
    const [y, height] = findOverlap(view.top - plane.top, view.height, plane.height, zoom.height);
    const across = Math.floor(width * Math.min(share, MAX_CROP_SIDE / Math.max(width, height)));
    /** @type {Region} */
    const region = [x / zoom.width, y / zoom.height, width / zoom.width, height / zoom.height];
    this.#addLayer(`${zoom.tiles}/${x},${y},${width},${height}/${across},/0/default.jpg`, region);
  }

  /** @param {string} url @param {Region} region */
  #addLayer(url, region) {
    const old = [...this.#sharp.children].find((each) => each.getAttribute("src") === url);
    const layer = old ?? setRegion(Object.assign(createImage(url), { className: "region" }), region);
    layer.addEventListener("error", () => layer.remove());
    if (region !== WHOLE) this.#sharp.append(layer);
    else if (!old) this.#sharp.prepend(layer);
  }
}

/**
 * Return the start and length, in the picture's pixels, of what the window shows along one side.
 * @param {number} offset @param {number} windowLength @param {number} planeLength @param {number} pixels
 */
function findOverlap(offset, windowLength, planeLength, pixels) {
  const start = Math.max(0, Math.floor((offset / planeLength) * pixels));
  const end = Math.min(pixels, Math.ceil(((offset + windowLength) / planeLength) * pixels));
  return [start, end - start];
}
