/** A window onto one picture, which glides from one region to the next. The style sheet places the picture. */

/** @import {Detail, Region} from "./types.js" */

import { preferences } from "../accessibility/preferences.js";
import { createCard, setCardShape } from "../components/cards.js";
import { createImage, el, setChildren, setCssVariables } from "../core/dom.js";
import { waitUntilDrawn } from "../core/image_cache.js";
import { settings } from "../core/settings.js";
import { getCentre } from "./search.js";

export const WHOLE_HEIGHT = 900;
const LOCATOR_ZOOM = 1.2; // below this, nearly all of the picture shows anyway
const LEFTWARD = 0.48; // of the window's width
const GLIDE = { duration: 1300, easing: "cubic-bezier(0.5, 0, 0.2, 1)" };
// A new picture is shown whole for a moment, so that the visitor sees where the detail comes from.
const FIRST_LOOK_MS = 800;
const SHADING = { delay: 1000, duration: 500 };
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
  /** @type {Animation | undefined} */
  #motion;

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
    this.#motion?.cancel();
    setChildren(this.#marks, region && el("span.view-shade", el("i.region.view-frame")), ...marks);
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
      }
      const isStill = preferences.lessMotion || JSON.stringify(from) === JSON.stringify(to);
      const glide = isStill ? null : this.#glide(from, to, before ? 0 : FIRST_LOOK_MS);
      // Painting a larger picture takes several frames, so it is done while nothing moves.
      if (region) this.#sharpen(to, view, before && glide?.finished.catch(() => {}));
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

  /** @param {DOMRect} from @param {DOMRect} to @param {number} delay */
  #glide(from, to, delay) {
    const across = (100 * (from.left - to.left)) / to.width;
    const down = (100 * (from.top - to.top)) / to.height;
    const start = `translate(${across}%, ${down}%) scale(${from.width / to.width})`;
    const glide = this.plane.animate({ transform: [start, "none"] }, { ...GLIDE, delay, fill: "backwards" });
    const shade = this.#marks.querySelector(".view-shade");
    shade?.animate({ opacity: [0, 1] }, { ...SHADING, delay: delay + SHADING.delay, fill: "backwards" });
    return (this.#motion = glide);
  }

  /**
   * Lay larger pictures over the first, if the screen can show more of it.
   * @param {DOMRect} plane @param {DOMRect} view @param {unknown} until what to wait for
   */
  #sharpen(plane, view, until) {
    const { address, zoom } = this.#picture;
    if (!zoom) return;
    const share = Math.min(1, (plane.width * devicePixelRatio) / zoom.width);
    const needed = share * Math.max(zoom.width, zoom.height);
    const largest = Math.max(...settings.pictureSizes);
    const side = settings.pictureSizes.find((each) => each >= needed) ?? largest;
    this.#addLayer(`${address}/${side}.webp`, WHOLE, until);
    if (needed <= largest) return;

    const [x, width] = findOverlap(view.left - plane.left, view.width, plane.width, zoom.width);
    const [y, height] = findOverlap(view.top - plane.top, view.height, plane.height, zoom.height);
    const across = Math.floor(width * Math.min(share, MAX_CROP_SIDE / Math.max(width, height)));
    /** @type {Region} */
    const region = [x / zoom.width, y / zoom.height, width / zoom.width, height / zoom.height];
    this.#addLayer(`${zoom.tiles}/${x},${y},${width},${height}/${across},/0/default.jpg`, region, until);
  }

  /** @param {string} url @param {Region} region @param {unknown} until */
  async #addLayer(url, region, until) {
    const layer = Object.assign(createImage(url), { className: "region" });
    setRegion(layer, region);
    await Promise.all([waitUntilDrawn(), until]);
    await layer.decode().catch(() => {});
    if (!layer.naturalWidth) return;
    const old = [...this.#sharp.children].find((each) => each.getAttribute("src") === url);
    if (region !== WHOLE) this.#sharp.append(old ?? layer);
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
