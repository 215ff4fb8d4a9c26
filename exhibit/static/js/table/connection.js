/** @import {Move, Reply} from "../types.js" */

import { Refusal, request } from "../core/api.js";
import { settings } from "../core/settings.js";

const POLL_MS = 200;
const POLL_FOR_NEXT_GAME_MS = 600;
// A screen that polls has been away if it hears nothing for this long, or of more changes than this at once.
const AWAY_MS = 10_000;
const MOST_CHANGES_AT_ONCE = 3;

/** A screen's line to its table. Requests go one at a time, so no step arrives twice or out of order. */
export class TableLink {
  /** On a shared screen, whose turn it is to look. @type {number | null} */
  seat = null;
  /** @type {number | null} */
  #version;
  /** Steps up to this version happened while the screen was away. */
  missedUpTo = -1;
  /** When the last answered request was sent. Its answer may have been read much later. */
  #lastAsked = Date.now();
  #stamp = 0;
  #polling = false;
  #isOver = false;
  #isHost = false;
  #queue = Promise.resolve();
  #path;
  #signal;
  #onReply;
  #onMissed;
  #onEnded;

  /**
   * @param {{token: string, fromTheDeal: boolean, signal: AbortSignal, ended: (why: Refusal) => void}} sitting
   * @param {(reply: Reply) => void} onReply
   * @param {() => void} onMissed called when the screen turns out to have been away
   */
  constructor({ token, fromTheDeal, signal, ended }, onReply, onMissed) {
    this.#path = `/tables/${token}`;
    this.#version = fromTheDeal ? 0 : null;
    this.#signal = signal;
    this.#onReply = onReply;
    this.#onMissed = onMissed;
    this.#onEnded = ended;
  }

  get invitationCode() {
    return `${settings.root}${this.#path}/invitation.svg`;
  }

  refresh() {
    return this.#inTurn(() => this.#look({}));
  }

  /** @param {Move} move @param {number} version the one that the move was chosen on */
  play(move, version) {
    return this.#inTurn(() => this.#exchange("POST", "/moves", {}, { version, move }));
  }

  /** @param {"start" | "return" | "again"} action */
  async post(action) {
    await this.#inTurn(() => this.#send("POST", `/${action}`, {}));
    await this.refresh();
  }

  /** @returns {Promise<{move: Move, reason: string} | null>} */
  hint() {
    return this.#send("GET", "/hint", {}).catch(() => null);
  }

  /** @param {Record<string, number>} query */
  #look(query) {
    const since = this.#version === null ? query : { ...query, since: this.#version };
    return this.#exchange("GET", "", since);
  }

  /** @param {string} method @param {string} tail @param {Record<string, number>} query @param {object} [body] */
  async #exchange(method, tail, query, body) {
    const asked = Date.now();
    /** @type {Reply | null} */
    const reply = await this.#send(method, tail, query, body);
    if (this.#signal.aborted) return;
    if (this.#wasAway(reply)) {
      this.missedUpTo = reply?.version ?? this.#version ?? -1;
      this.#onMissed();
    }
    this.#lastAsked = asked;
    if (reply) this.#receive(reply);
  }

  /** A table on one screen waits for it, so nothing there is ever missed. @param {Reply | null} reply */
  #wasAway(reply) {
    const changes = reply && this.#polling ? reply.stamp - this.#stamp : 0;
    const isLate = Date.now() - this.#lastAsked > AWAY_MS;
    return (
      (reply?.isShared ?? this.#polling) && (isLate || changes > MOST_CHANGES_AT_ONCE || document.hidden)
    );
  }

  /** @param {string} method @param {string} tail @param {Record<string, number>} query @param {object} [body] */
  #send(method, tail, query, body) {
    const values = Object.entries(this.seat === null ? query : { ...query, seat: this.seat });
    const search = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
    return request(method, `${this.#path}${tail}?${search}`, { body, signal: this.#signal });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#version = reply.version;
    this.#stamp = reply.stamp;
    this.#isHost = reply.isHost;
    this.#isOver = Boolean(reply.view?.result);
    const wasPolling = this.#polling;
    this.#polling = reply.isShared;
    if (this.#polling && !wasPolling) this.#poll();
    this.#onReply(reply);
  }

  async #poll() {
    while (this.#polling && !this.#signal.aborted) {
      const pause = new Promise((resume) =>
        setTimeout(resume, this.#isOver ? POLL_FOR_NEXT_GAME_MS : POLL_MS),
      );
      await this.#inTurn(() => this.#look({ stamp: this.#stamp }));
      await pause;
    }
  }

  /** @param {() => Promise<unknown>} job */
  #inTurn(job) {
    this.#queue = this.#queue.then(async () => {
      try {
        await job().catch((error) => {
          // A refused move changed nothing, so all that is needed is to see how things stand.
          if (error instanceof Refusal && error.status !== 404) return this.#look({});
          throw error;
        });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#polling = false;
        // A guest may still be looking at the result when the host clears the table.
        if (!this.#signal.aborted && !(this.#isOver && !this.#isHost)) this.#onEnded(error);
      }
    });
    return this.#queue;
  }
}
