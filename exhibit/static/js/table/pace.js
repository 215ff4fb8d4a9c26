/** Runs every animation and pause at a table, so that all can be sped up, paused or skipped. */

import { preferences } from "../accessibility/preferences.js";
import { setCssVariables, times } from "../core/dom.js";
import { getSpot } from "../core/stage.js";

const EASING = "cubic-bezier(.3, 0, .2, 1)";
const HURRIED_RATE = 3;
// Someone who needs large text needs longer to read it.
const LARGE_TEXT_RATE = 0.6;

/** @typedef {{x: number, y: number, width: number}} Spot */

/** @param {Spot} start @param {Spot} end @param {number} width the flier's own */
function buildFlightKeyframes(start, end, width) {
  /** @param {Spot} spot @param {number} turn */
  const at = (spot, turn) => ({
    opacity: 1,
    transform: `translate(${spot.x}px, ${spot.y}px) rotate(${turn}deg) scale(${spot.width / width})`,
  });
  return [at(start, end.x < start.x ? 6 : -6), at(end, 0)];
}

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
  setHurried(hurried) {
    this.hurried = hurried;
    this.#applyRate();
  }

  /** Pause until the promise resolves, as while a dialog is open. @param {Promise<unknown>} until */
  async hold(until) {
    this.#holds.add(until);
    this.#applyRate();
    await until;
    this.#holds.delete(until);
    this.#applyRate();
  }

  async waitUntilResumed() {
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

  /** Wait for a time that Faster does not shorten. @param {number} ms */
  waitUnhurried(ms) {
    return this.wait(this.hurried ? ms * HURRIED_RATE : ms);
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[]} keyframes
   * @param {number} ms
   * @param {number} [delay]
   * @param {string} [easing]
   */
  async animate(element, keyframes, ms, delay = 0, easing = EASING) {
    if (this.skipping) return;
    const animation = element.animate(preferences.lessMotion ? [] : keyframes, {
      duration: ms,
      delay,
      easing,
    });
    this.#running.add(animation);
    this.#applyRate();
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }

  /**
   * Fly an element from one place to another, growing or shrinking on the way.
   * @param {HTMLElement} flier
   * @param {HTMLElement | Spot} from
   * @param {HTMLElement | Spot} to
   * @param {number} ms
   * @param {number} [delay]
   */
  async fly(flier, from, to, ms, delay = 0) {
    if (this.skipping) return;
    const [start, end] = [from, to].map((place) => (place instanceof HTMLElement ? getSpot(place) : place));
    const width = Math.max(start.width, end.width, 1);
    this.#launch(flier, width);
    await this.animate(flier, buildFlightKeyframes(start, end, width), ms, delay);
    flier.remove();
  }

  /**
   * Fly a series of elements from one place. A few are reused for all the flights, since each costs time in
   * every frame.
   * @param {() => HTMLElement} make
   * @param {Spot} from
   * @param {Spot[]} places
   * @param {number} interval between one's leaving and the next's
   * @param {number} ms
   */
  async stream(make, from, places, interval, ms) {
    if (this.skipping) return;
    const count = Math.min(places.length, Math.ceil(ms / interval - 0.001));
    const width = Math.max(from.width, ...places.map((place) => place.width), 1);
    const rounds = times(count, async (first) => {
      const own = places.filter((_, turn) => turn % count === first);
      const inFlight = Math.min(1, ms / (count * interval));
      const keyframes = own.flatMap((place, trip) => {
        const [leaving, landing] = buildFlightKeyframes(from, place, width);
        const landed = (trip + inFlight) / own.length;
        return [
          { ...leaving, offset: trip / own.length, easing: EASING },
          { ...landing, offset: landed },
          { ...landing, offset: landed, opacity: 0 },
          { ...landing, offset: (trip + 1) / own.length, opacity: 0 },
        ];
      });
      const flier = this.#launch(make(), width);
      await this.animate(flier, keyframes, own.length * count * interval, first * interval, "linear");
      flier.remove();
    });
    await Promise.all(rounds);
  }

  /** @param {HTMLElement} flier @param {number} width */
  #launch(flier, width) {
    flier.classList.add("flying");
    return this.#air.appendChild(setCssVariables(flier, { width: `${width}px` }));
  }

  #applyRate() {
    const baseRate = preferences.largeText ? LARGE_TEXT_RATE : 1;
    const rate = this.#holds.size ? 0 : baseRate * (this.hurried ? HURRIED_RATE : 1);
    for (const animation of this.#running) if (animation.playbackRate !== rate) animation.playbackRate = rate;
  }
}
