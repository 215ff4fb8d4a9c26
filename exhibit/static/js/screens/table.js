/** @import {Deck, Reply, Step, View} from "../types.js" */
/** @import {Refusal} from "../core/api.js" */
/** A game in progress: it acts out each reply from the server, then offers whatever comes next. */

import { focusFirst } from "../accessibility/focus.js";
import { announce, forgetWhatWasSaid, introduce, tellFocus } from "../accessibility/narration.js";
import { chime } from "../accessibility/sounds.js";
import { hush } from "../accessibility/speech.js";
import { keepCurrent } from "../core/live_updates.js";
import { el, fill, styled } from "../core/dom.js";
import { words } from "../core/settings.js";
import { preload } from "../components/cards.js";
import { openDialog } from "../components/dialog.js";
import { homeKey } from "../components/layout.js";
import { key } from "../components/buttons.js";
import { stir } from "../components/idle_timer.js";
import { count } from "../kiosk/heartbeat.js";
import { Board } from "../table/board.js";
import { showHelp } from "../table/help.js";
import { TableLink } from "../table/connection.js";
import { lobby } from "../table/lobby.js";
import { Offers, isAway } from "../table/offers.js";
import { actOut, spotlight } from "../table/animations.js";
import { handInWords, showSummary, tableInWords } from "../table/summary.js";

// Longer than the server waits for anyone, so that the kiosk does not reset under a game on phones.
const SHARED_QUIET_SECONDS = 300;
const MOST_EVENTS_KEPT = 20;

/** The table at which Faster is on. A change of language or layout lays the same table again. */
let hurriedToken = "";

/**
 * @typedef {object} Sitting
 * @property {string} token
 * @property {boolean} fromTheDeal false after a reload or on rejoining, which show the table as it now stands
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
  /** What has been told since the viewer last moved. @type {string[]} */
  #events = [];
  #closeSummary = () => {};
  /** @type {{board: Board, offers: Offers} | undefined} */
  #game;
  #sitting;
  #link;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    const catchUp = () => this.#busy && this.#game?.board.pace.skip();
    this.#link = new TableLink(sitting, (reply) => this.#receive(reply), catchUp);
    const { signal } = sitting;
    signal.addEventListener("abort", () => {
      this.#game?.board.pace.skip();
      // A new layout or language lays the table again, and a shared screen comes back behind its curtain.
      forgetWhatWasSaid();
    });
    const hold = (/** @type {any} */ { detail }) => this.#game?.board.pace.hold(detail);
    addEventListener("dialogOpened", hold, { signal });
    addEventListener("handWanted", () => this.#game && announce(tableInWords(this.#game.board)), { signal });
    addEventListener("withdrawn", () => this.#link.refresh(), { signal });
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
      if (!view) return introduce(fill(this.element, lobby(deck, reply, this.#link, this.#sitting.home)));
      if (reply.steps.length) count("started", deck.slug);
      this.#layTable(deck, reply);
      if (reply.steps.length) await pictures;
    }
    if (!this.#game || !view || this.#sitting.signal.aborted) return;

    const { board, offers } = this.#game;
    if (reply.steps.length) offers.withdraw();
    await this.#actOutSteps(board, reply, view);
    if (this.#sitting.signal.aborted) return;
    board.position = structuredClone(view);
    // Where people share a screen, a hand is told only when its owner asks.
    if (deck && reply.holds.length === 1 && !view.result) announce(handInWords(board));
    offers.make(reply, view);
    board.draw();
    if (view.result) stir();
    if (view.result && reply.steps.length) {
      chime("ended");
      count("finished", board.deck.slug);
    }
  }

  /** @param {Board} board @param {Reply} reply @param {View} view */
  async #actOutSteps(board, reply, view) {
    const handIsPutAway = board.you !== null && reply.you !== board.you;
    if (handIsPutAway) this.#forgetViewer();
    this.#events = reply.recap;
    board.seatPlayers(reply);
    // Nobody wants to sit through what they missed while they were away.
    const wasMissed = () => reply.version <= this.#link.missedUpTo || isAway(reply);
    board.pace.skipping = wasMissed() || this.#waiting.some((later) => later.steps.length > 0);
    if (handIsPutAway && reply.steps.length) {
      board.say(words("allLook"));
      board.draw();
      announce(words("allLook"));
      await spotlight(board, el(".placard", el("h2", words("allLook"))));
    }
    let isListening = true;
    const skip = () => {
      isListening = false;
      hush();
      board.pace.skip();
    };
    for (const step of reply.steps) {
      await board.pace.released();
      this.#events = [...this.#events, step.say].slice(-MOST_EVENTS_KEPT);
      if (board.pace.skipping) {
        // Catching up must not cost a listener what the others saw.
        if (isListening && !wasMissed() && !this.#sitting.signal.aborted) announce(step.say, { fast: true });
        continue;
      }
      await actOut(board, step, reply.isShared);
      if (leavesViewerOut(board, step)) {
        const label = words(view.result ? "skipToResult" : "skipAhead");
        fill(board.extraKey, key(label, "skip", skip, ".gold.skip"));
        focusFirst(board.extraKey);
        tellFocus();
      }
      this.#keepAwake(reply);
    }
    board.pace.skipping = false;
  }

  /** On a shared screen, leave nothing of one person's turn for the next to read or hear. */
  #forgetViewer() {
    this.#closeSummary();
    forgetWhatWasSaid();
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
      hurriedToken = board.pace.hurried ? this.#sitting.token : "";
      hurry.ariaPressed = String(board.pace.hurried);
      tellFocus();
    });
    board.pace.hurry(hurriedToken === this.#sitting.token);
    hurry.ariaPressed = String(board.pace.hurried);
    hurry.classList.add("hurry-key");
    const help = key(words("help"), "help", () => showHelp(deck));
    const summarise = () => (this.#closeSummary = showSummary(board, this.#events));
    const hand = key(words("myCards"), "cards", summarise, ".hand-key");
    const home = homeKey(() => this.#askToLeave(board, reply));
    // One player hurrying would cut the others' screens short.
    board.keys.append(
      el(".left-keys", home, reply.holds.length > 0 && hand, board.extraKey),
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
    openDialog(".message", words(othersGoOn ? "leaveGame" : "endGame"), (close) => ({
      choices: [
        key(words("keepPlaying"), "play", close, ".gold"),
        key(words(othersGoOn ? "yesLeave" : "yesEnd"), "home", this.#sitting.home),
      ],
    }));
  }
}

/** Whether this step left the viewer with nothing to do but watch. @param {Board} board @param {Step} step */
function leavesViewerOut({ you, position }, { code, seat }) {
  if (you === null) return false;
  if (code === "part-two") return position.laidCounts[you] === 0;
  return (code === "out" || code === "dropped-out") && seat === you;
}
