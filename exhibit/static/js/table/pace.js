/** Every movement and pause at a table goes through here, so that all can be hurried, held or skipped. */

import { preferences } from "../access/preferences.js";
import { styled } from "../core/dom.js";
import { spotOf } from "../core/stage.js";

const HURRIED_RATE = 3;
// Someone who needs large text needs longer to read it.
const LARGE_TEXT_RATE = 0.6;

/** @typedef {{x: number, y: number, width: number}} Spot */

export class Pace {
  hurried = false;
  skipping = false;
  /** @type {Set<Promise<unknown>>} */
  #holds = new Set();
  /** @type {Set<Animation>} */
  #running = new Set();
  #air;

  /** @param {HTMLElement} air the layer that things fly through */
  constructor(air) {
    this.#air = air;
  }

  /** @param {boolean} hurried */
  hurry(hurried) {
    this.hurried = hurried;
    this.#applyRate();
  }

  /** Stop the action while a dialog covers it. @param {Promise<unknown>} until */
  async hold(until) {
    this.#holds.add(until);
    this.#applyRate();
    await until;
    this.#holds.delete(until);
    this.#applyRate();
  }

  async released() {
    while (this.#holds.size) await Promise.all(this.#holds);
  }

  skip() {
    this.skipping = true;
    for (const animation of this.#running) animation.cancel();
  }

  /** @param {number} ms */
  wait(ms) {
    return this.animate(this.#air, [], ms);
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[]} keyframes
   * @param {number} ms
   * @param {number} [delay]
   */
  async animate(element, keyframes, ms, delay = 0) {
    if (this.skipping) return;
    const animation = element.animate(preferences.lessMotion ? [] : keyframes, {
      duration: ms,
      delay,
      easing: "cubic-bezier(.3, 0, .2, 1)",
    });
    this.#running.add(animation);
    this.#applyRate();
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }

  /**
   * Carry something from one place to another, growing or shrinking on the way.
   * @param {HTMLElement} flier
   * @param {HTMLElement | Spot} from
   * @param {HTMLElement | Spot} to
   * @param {number} ms
   * @param {number} [delay]
   */
  async fly(flier, from, to, ms, delay = 0) {
    if (this.skipping) return;
    const [start, end] = [from, to].map((place) => (place instanceof HTMLElement ? spotOf(place) : place));
    const width = Math.max(start.width, end.width, 1);
    /** @param {Spot} spot @param {number} turn */
    const at = (spot, turn) => ({
      opacity: 1,
      transform: `translate(${spot.x}px, ${spot.y}px) rotate(${turn}deg) scale(${spot.width / width})`,
    });
    flier.classList.add("flying");
    this.#air.append(styled(flier, { width: `${width}px` }));
    await this.animate(flier, [at(start, end.x < start.x ? 6 : -6), at(end, 0)], ms, delay);
    flier.remove();
  }

  #applyRate() {
    const usual = preferences.largeText ? LARGE_TEXT_RATE : 1;
    const rate = this.#holds.size ? 0 : usual * (this.hurried ? HURRIED_RATE : 1);
    for (const animation of this.#running) if (animation.playbackRate !== rate) animation.playbackRate = rate;
  }
}
