/** @import {Move, TableState} from "../types.js" */

import { ApiError, request } from "../core/api.js";
import { settings } from "../core/settings.js";

const POLL_MS = 200;
const POLL_FOR_NEXT_GAME_MS = 600;
// A screen that polls has been away if it hears nothing for this long, or of more changes than this at once.
const AWAY_MS = 10_000;
const MAX_CHANGES_AT_ONCE = 3;

/**
 * A screen's connection to its table. Requests go one at a time, so no step arrives twice or out of order.
 */
export class TableConnection {
  /** On a shared screen, the seat whose view is requested. @type {number | null} */
  seat = null;
  /** @type {number | null} */
  #version;
  /** Steps up to this version happened while the screen was away. */
  missedUpTo = -1;
  /** When the last successful request was sent. Its response may have been read much later. */
  #lastRequestTime = Date.now();
  #stamp = 0;
  #polling = false;
  #isOver = false;
  #isHost = false;
  #queue = Promise.resolve();
  #path;
  #signal;
  #onState;
  #onMissed;
  #onEnded;

  /**
   * @param {{token: string, fromTheDeal: boolean, signal: AbortSignal}} options
   * @param {object} callbacks
   * @param {(state: TableState) => void} callbacks.onState
   * @param {() => void} callbacks.onMissed called when the screen turns out to have been away
   * @param {(error: ApiError) => void} callbacks.onEnded called when the table no longer exists
   */
  constructor({ token, fromTheDeal, signal }, { onState, onMissed, onEnded }) {
    this.#path = `/tables/${token}`;
    this.#version = fromTheDeal ? 0 : null;
    this.#signal = signal;
    this.#onState = onState;
    this.#onMissed = onMissed;
    this.#onEnded = onEnded;
  }

  get qrCodeUrl() {
    return `${settings.root}${this.#path}/invitation.svg`;
  }

  /** @param {TableState} [state] the table's first, if the screen has it already */
  open(state) {
    return state ? this.#enqueue(async () => this.#receive(state)) : this.refresh();
  }

  refresh() {
    return this.#enqueue(() => this.#fetchState({}));
  }

  /** @param {Move} move @param {number} version the one that the move was chosen on */
  play(move, version) {
    return this.#enqueue(() => this.#exchange("POST", "/moves", {}, { version, move }));
  }

  /** @param {"start" | "return" | "again"} action */
  async post(action) {
    await this.#enqueue(() => this.#send("POST", `/${action}`, {}));
    await this.refresh();
  }

  /** @returns {Promise<{move: Move, reason: string} | null>} */
  fetchHint() {
    return this.#send("GET", "/hint", {}).catch(() => null);
  }

  /** @param {Record<string, number>} query */
  #fetchState(query) {
    const since = this.#version === null ? query : { ...query, since: this.#version };
    return this.#exchange("GET", "", since);
  }

  /** @param {string} method @param {string} tail @param {Record<string, number>} query @param {object} [body] */
  async #exchange(method, tail, query, body) {
    const sentAt = Date.now();
    /** @type {TableState | null} */
    const state = await this.#send(method, tail, query, body);
    if (this.#signal.aborted) return;
    if (this.#wasAway(state)) {
      this.missedUpTo = state?.version ?? this.#version ?? -1;
      this.#onMissed();
    }
    this.#lastRequestTime = sentAt;
    if (state) this.#receive(state);
  }

  /**
   * Whether this screen missed steps. A table on one screen waits for it, so it never does.
   * @param {TableState | null} state
   */
  #wasAway(state) {
    const changes = state && this.#polling ? state.stamp - this.#stamp : 0;
    const isLate = Date.now() - this.#lastRequestTime > AWAY_MS;
    return (state?.isShared ?? this.#polling) && (isLate || changes > MAX_CHANGES_AT_ONCE || document.hidden);
  }

  /** @param {string} method @param {string} tail @param {Record<string, number>} query @param {object} [body] */
  #send(method, tail, query, body) {
    const values = Object.entries(this.seat === null ? query : { ...query, seat: this.seat });
    const search = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
    return request(method, `${this.#path}${tail}?${search}`, { body, signal: this.#signal });
  }

  /** @param {TableState} state */
  #receive(state) {
    this.#version = state.version;
    this.#stamp = state.stamp;
    this.#isHost = state.isHost;
    this.#isOver = Boolean(state.view?.result);
    const wasPolling = this.#polling;
    this.#polling = state.isShared;
    if (this.#polling && !wasPolling) this.#poll();
    this.#onState(state);
  }

  async #poll() {
    while (this.#polling && !this.#signal.aborted) {
      const pause = new Promise((resolve) =>
        setTimeout(resolve, this.#isOver ? POLL_FOR_NEXT_GAME_MS : POLL_MS),
      );
      await this.#enqueue(() => this.#fetchState({ stamp: this.#stamp }));
      await pause;
    }
  }

  /** @param {() => Promise<unknown>} job */
  #enqueue(job) {
    this.#queue = this.#queue.then(async () => {
      try {
        await job().catch((error) => {
          // A rejected move changed nothing, so just fetch the current state.
          if (error instanceof ApiError && error.status !== 404) return this.#fetchState({});
          throw error;
        });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.#polling = false;
        // A guest may still be looking at the result when the host clears the table.
        if (!this.#signal.aborted && !(this.#isOver && !this.#isHost)) this.#onEnded(error);
      }
    });
    return this.#queue;
  }
}
