/** The card on which a picture's inks are printed, with a small plate of each ink beside it. */

/** @import {Picture} from "../types.js" */

import { setCardShape } from "../components/cards.js";
import { createImage, el, setChildren, setCssVariables } from "../core/dom.js";

/**
 * @typedef {object} Ink
 * @property {"yellow" | "orange" | "pink" | "red" | "purple" | "light blue" | "blue" | "green" | "brown"
 *   | "grey" | "black"} name which is also that of its message
 * @property {number[]} colour
 */

/** @typedef {{paper: number[], inks: Ink[]}} Separation */
/** @typedef {[across: number, down: number]} Slip in fractions of the card's width */

/** Fetch a picture's paper and inks. @param {Picture} picture @returns {Promise<Separation | null>} */
export function fetchSeparation({ address }) {
  return fetch(`${address}/inks.json`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/** @param {number[]} colour */
export function formatColour(colour) {
  return `rgb(${colour.join(" ")})`;
}

export class Press {
  card = Object.assign(el(".press-card"), { role: "img" });
  /** @type {HTMLElement[]} */
  plates = [];
  /** @type {HTMLElement[]} */
  #layers = [];
  #rack = Object.assign(el(".press-rack"), { ariaHidden: "true" });
  #picture;

  /** @param {Picture} picture @param {string} title */
  constructor(picture, title) {
    this.#picture = picture;
    this.card.ariaLabel = title;
    this.element = setCssVariables(el(".press", this.#rack, this.card), { shape: picture.shape });
    setCardShape(this.element, picture);
  }

  /** @param {Separation} separation */
  load({ paper, inks }) {
    const urls = inks.map((_, index) => `${this.#picture.address}/plate-${index + 1}.webp`);
    this.#layers = urls.map((url) => el("span.press-layer", createImage(url)));
    this.plates = inks.map((ink, index) =>
      setCssVariables(el("span.press-plate", createImage(urls[index])), { colour: formatColour(ink.colour) }),
    );
    setCssVariables(this.element, { paper: formatColour(paper) });
    setChildren(this.#rack, ...this.plates);
    setChildren(this.card, ...this.#layers);
  }

  /** @param {number} printed how many inks are on the card @param {number} current @param {Slip[]} slips */
  show(printed, current, slips) {
    this.#layers.forEach((layer, index) => {
      const [across, down] = slips[index] ?? [0, 0];
      setCssVariables(layer, { across, down }).hidden = index >= printed;
      this.plates[index].classList.toggle("current", index === current);
    });
  }

  /** Run a roller down the card, leaving an ink behind it. @param {number} index @param {Ink} ink */
  roll(index, ink) {
    this.#layers[index].classList.add("rolling");
    this.card.querySelector(".press-roller")?.remove();
    this.card.append(setCssVariables(el("i.press-roller"), { colour: formatColour(ink.colour) }));
  }
}
