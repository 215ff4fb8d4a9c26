/** @import {Deck, Reply, Step, View} from "../types.js" */
/** @import {Refusal} from "../core/server.js" */
/** A game in progress: it acts out each reply from the server, then offers whatever comes next. */

import { keepCurrent } from "../core/current.js";
import { el, fill, styled } from "../core/dom.js";
import { words } from "../core/settings.js";
import { preload } from "../parts/cards.js";
import { openDialog } from "../parts/dialog.js";
import { homeKey } from "../parts/furniture.js";
import { key } from "../parts/keys.js";
import { stir } from "../parts/quiet.js";
import { Board } from "./board.js";
import { showHelp } from "./help.js";
import { TableLink } from "./link.js";
import { lobby } from "./lobby.js";
import { Offers, isAway } from "./offers.js";
import { actOut, announce } from "./steps.js";

// Longer than the server waits for anyone, so that the kiosk does not reset under a game on phones.
const SHARED_QUIET_SECONDS = 300;

/**
 * @typedef {object} Sitting
 * @property {string} token
 * @property {boolean} fromTheDeal false after a reload, which shows the table as it now stands
 * @property {AbortSignal} signal
 * @property {() => void} home
 * @property {(() => void) | null} again
 * @property {(why: Refusal) => void} ended
 */

/** @param {Sitting} sitting */
export function tableScreen(sitting) {
  return new TableScreen(sitting).element;
}

class TableScreen {
  element = el("main.screen.table");
  /** @type {Reply[]} */
  #waiting = [];
  #busy = false;
  /** @type {{board: Board, offers: Offers} | undefined} */
  #game;
  #sitting;
  #link;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    this.#link = new TableLink(sitting, (reply) => this.#receive(reply));
    sitting.signal.addEventListener("abort", () => this.#game?.board.pace.skip());
    addEventListener("withdrawn", () => this.#link.refresh(), { signal: sitting.signal });
    this.#link.refresh();
  }

  /** @param {Reply} reply */
  async #receive(reply) {
    this.#waiting.push(reply);
    if (this.#busy) {
      // Someone on another screen has moved already, so this one catches up.
      if (reply.steps.length) this.#game?.board.pace.skip();
      return;
    }
    this.#busy = true;
    for (let next; (next = this.#waiting.shift()) && !this.#sitting.signal.aborted;) await this.#show(next);
    this.#busy = false;
  }

  /** @param {Reply} reply */
  async #show(reply) {
    const { deck, view } = reply;
    this.#keepAwake(reply);
    if (deck) {
      keepCurrent(`/tables/${this.#sitting.token}/deck`, deck);
      styled(this.element, { cloth: deck.colour });
      const pictures = preload([deck.back, ...deck.cards.map((each) => each.picture)]);
      if (!view) return void fill(this.element, lobby(deck, reply, this.#link, this.#sitting.home));
      this.#layTable(deck, reply);
      if (reply.steps.length) await pictures;
    }
    if (!this.#game || !view) return;

    const { board, offers } = this.#game;
    if (reply.steps.length) offers.withdraw();
    await this.#actOutSteps(board, reply, view);
    board.position = structuredClone(view);
    offers.make(reply, view);
    board.draw();
    if (view.result && !this.#sitting.signal.aborted) stir();
  }

  /** @param {Board} board @param {Reply} reply @param {View} view */
  async #actOutSteps(board, reply, view) {
    const handWasShowing = board.you !== null;
    board.seatPlayers(reply);
    // Nobody wants to sit through what they missed while they were away.
    const missed = reply.isShared && (this.#link.wasAsleep || isAway(reply));
    board.pace.skipping = missed || this.#waiting.some((later) => later.steps.length > 0);
    if (handWasShowing && reply.you === null && reply.steps.length) {
      board.say(words("allLook"));
      board.draw();
      await announce(board, el(".placard", el("h2", words("allLook"))));
    }
    for (const step of reply.steps) {
      if (board.pace.skipping) break;
      await actOut(board, step, reply.isShared);
      if (leavesViewerOut(board, step)) {
        const label = words(view.result ? "skipToResult" : "skipAhead");
        fill(
          board.extraKey,
          key(label, "skip", () => board.pace.skip(), ".gold.skip"),
        );
      }
      this.#keepAwake(reply);
    }
    board.pace.skipping = false;
  }

  /** @param {Reply} reply */
  #keepAwake({ isShared }) {
    if (!this.#sitting.signal.aborted) stir(isShared ? SHARED_QUIET_SECONDS : undefined);
  }

  /** @param {Deck} deck @param {Reply} reply */
  #layTable(deck, reply) {
    const board = new Board(deck, reply);
    const hurry = key(words("faster"), "faster", () => {
      board.pace.hurry(!board.pace.hurried);
      hurry.ariaPressed = String(board.pace.hurried);
    });
    hurry.ariaPressed = "false";
    hurry.classList.add("hurry-key");
    const help = key(words("help"), "help", () => board.pace.hold(showHelp(deck)));
    const home = homeKey(() => this.#askToLeave(board, reply));
    // One player hurrying would cut the others' screens short.
    board.element.append(
      el(".left-keys", home, board.extraKey),
      el(".right-keys", help, !reply.isShared && hurry),
    );
    fill(this.element, board.element);
    board.seatPlayers(reply);
    board.draw();
    board.say(words("shuffling"));
    this.#game = { board, offers: new Offers(board, this.#link, this.#sitting.again) };
  }

  /** @param {Board} board @param {Reply} reply */
  #askToLeave(board, { isShared, holds }) {
    if (board.element.dataset.showing === "result") return this.#sitting.home();
    const othersGoOn = isShared && holds.length > 0;
    const asked = openDialog(".message", words(othersGoOn ? "leaveGame" : "endGame"), (close) => [
      el(
        ".key-row",
        key(words("keepPlaying"), "play", close, ".gold"),
        key(words(othersGoOn ? "yesLeave" : "yesEnd"), "home", this.#sitting.home),
      ),
    ]);
    board.pace.hold(asked);
  }
}

/** Whether this step left the viewer with nothing to do but watch. @param {Board} board @param {Step} step */
function leavesViewerOut({ you, position }, { code, seat }) {
  if (you === null) return false;
  if (code === "part-two") return position.laidCounts[you] === 0;
  return (code === "out" || code === "dropped-out") && seat === you;
}
