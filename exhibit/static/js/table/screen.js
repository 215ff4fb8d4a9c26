/** @import {Deck, Move, Reply, Step, View} from "../types.js" */
/** @import {Refusal} from "../core/server.js" */
/** A game in progress: it acts out each reply from the server, then offers whatever comes next. */

import { el, fill, styled } from "../core/dom.js";
import { stir } from "../parts/quiet.js";
import { words } from "../core/settings.js";
import { preload } from "../parts/cards.js";
import { openDialog } from "../parts/dialog.js";
import { portrait } from "../parts/faces.js";
import { homeKey } from "../parts/furniture.js";
import { key } from "../parts/keys.js";
import { Asking } from "./asking.js";
import { Board } from "./board.js";
import { showHelp } from "./help.js";
import { TableLink } from "./link.js";
import { lobby } from "./lobby.js";
import { showResult } from "./result.js";
import { actOut } from "./steps.js";
import { offerAnswer, offerFan, showWaiting } from "./turns.js";

// Longer than the server waits for anyone, so that the kiosk never resets under a game on phones.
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
  const element = el("main.screen.table");
  new TableScreen(element, sitting).start();
  return element;
}

class TableScreen {
  /** @type {Reply[]} */
  #waiting = [];
  #busy = false;
  /** @type {Board | undefined} */
  #board;
  /** What the offer on screen was made for, so that an unrelated change does not reset a half-made choice. */
  #offered = "";
  #isOver = false;
  #extraKey = el(".extra-key");
  #element;
  #sitting;
  #link;

  /** @param {HTMLElement} element @param {Sitting} sitting */
  constructor(element, sitting) {
    this.#element = element;
    this.#sitting = sitting;
    this.#link = new TableLink(sitting, (reply) => this.#receive(reply));
  }

  start() {
    this.#sitting.signal.addEventListener("abort", () => this.#board?.pace.skip());
    this.#link.refresh();
  }

  /** @param {Reply} reply */
  async #receive(reply) {
    this.#waiting.push(reply);
    if (this.#busy) {
      // Someone on another screen has moved already, so this one catches up.
      if (reply.steps.length) this.#board?.pace.skip();
      return;
    }
    this.#busy = true;
    for (let next; (next = this.#waiting.shift()) && !this.#sitting.signal.aborted;) await this.#show(next);
    this.#busy = false;
  }

  /** @param {Reply} reply */
  async #show(reply) {
    const { deck, view, steps } = reply;
    const keepAwake = () =>
      this.#sitting.signal.aborted || stir(reply.isShared ? SHARED_QUIET_SECONDS : undefined);
    keepAwake();
    if (deck) styled(this.#element, { cloth: deck.colour });
    const pictures = deck && preload([deck.back, ...deck.cards.map((each) => each.picture)]);
    if (!view) return void (deck && fill(this.#element, lobby(deck, reply, this.#link, this.#sitting.home)));

    const board = (this.#board ??= this.#layBoard(/** @type {Deck} */ (deck), reply));
    board.seatPlayers(reply);
    // Nobody wants to sit through what they missed while their phone slept.
    const missed = reply.isShared && this.#link.wasAsleep;
    board.pace.skipping = missed || this.#waiting.some((later) => later.steps.length > 0);
    if (steps.length) {
      this.#offered = "";
      fill(this.#extraKey);
      if (steps.some((step) => step.code === "dealt")) {
        board.draw();
        board.say(words("shuffling"));
        await pictures;
      }
    }
    for (const step of steps) {
      if (board.pace.skipping) break;
      await actOut(board, step);
      if (this.#sitsOut(board, step)) this.#offerSkip(board, view);
      keepAwake();
    }
    board.pace.skipping = false;
    board.position = structuredClone(view);
    this.#offer(board, reply, view);
    board.draw();
    if (view.result) stir();
  }

  /** @param {Deck} deck @param {Reply} reply */
  #layBoard(deck, reply) {
    const board = new Board(deck, reply);
    const hurry = key(words("faster"), "faster", () => {
      board.pace.hurry(!board.pace.hurried);
      hurry.ariaPressed = String(board.pace.hurried);
    });
    hurry.ariaPressed = "false";
    hurry.classList.add("hurry-key");
    const help = key(words("help"), "help", () => board.pace.hold(showHelp(deck)));
    board.element.append(
      el(
        ".left-keys",
        homeKey(() => this.#askToLeave(board, reply)),
        this.#extraKey,
      ),
      el(".right-keys", help, hurry),
    );
    fill(this.#element, board.element);
    return board;
  }

  /** @param {Board} board @param {Reply} reply @param {View} view */
  #offer(board, reply, view) {
    const { you, holds, seats, version } = reply;
    const isAway = holds.some((seat) => seats[seat].covered);
    const occasion = `${version} ${you} ${isAway}`;
    if (occasion === this.#offered) return;
    this.#offered = occasion;
    this.#isOver = view.result !== null;
    board.offering = null;
    board.say(view.prompt);
    fill(this.#extraKey);

    let played = false;
    /** @param {Move} move */
    const play = (move) => {
      if (played) return;
      played = true;
      this.#offered = ""; // if it is refused, the offer is made afresh
      board.element.dataset.showing += " sent";
      this.#link.play(move, version);
    };
    if (view.result) showResult(board, view.result, this.#sitting.again);
    else if (isAway) this.#offerReturn(board);
    else if (view.turn !== null && view.turn !== you && holds.includes(view.turn))
      this.#drawCurtain(board, view.turn);
    else if (!view.moves.length) showWaiting(board, view);
    else if (view.moves[0][0] === "draw") offerFan(board, view, play);
    else if (view.wanted.length) offerAnswer(board, view, play);
    else this.#offerAsk(board, view, play, occasion);
  }

  /** @param {Board} board @param {View} view @param {(move: Move) => void} play @param {string} occasion */
  #offerAsk(board, view, play, occasion) {
    const asking = new Asking(board, view, play);
    asking.chooseFamily();
    // Part two is a memory game, so it has no hints.
    if (view.part === 2) return;
    const giveHint = async () => {
      const hint = await this.#link.hint();
      if (hint && occasion === this.#offered) asking.showHint(hint.move, hint.reason);
    };
    fill(this.#extraKey, key(words("hint"), "hint", giveHint));
  }

  /** Hide the last player's cards until the next one is ready to look. @param {Board} board @param {number} seat */
  #drawCurtain(board, seat) {
    const { character, name } = board.seats[seat];
    const look = () => {
      this.#link.seat = seat;
      this.#link.refresh();
    };
    Object.assign(board.position, { hand: [], laid: [] });
    board.say(words("passTo", { name }));
    board.react([seat, "glad"]);
    const show = key(words("showCards", { name }), "cards", look, ".gold.move");
    board.present("curtain", el(".curtain", portrait(character, "glad"), el("p", words("lookAway")), show));
  }

  /** @param {Board} board */
  #offerReturn(board) {
    board.say(words("covered"));
    const back = key(words("imBack"), "person", () => this.#link.post("return"), ".gold.large");
    board.present("away", el(".spotlight", back));
  }

  /** Whether this step left the viewer with nothing to do but watch. @param {Board} board @param {Step} step */
  #sitsOut({ you, position }, { code, seat }) {
    if (you === null) return false;
    if (code === "part-two") return position.laidCounts[you] === 0;
    return (code === "out" || code === "dropped-out") && seat === you;
  }

  /** @param {Board} board @param {View} view */
  #offerSkip(board, view) {
    const skip = key(
      words(view.result ? "skipToResult" : "skipAhead"),
      "skip",
      () => board.pace.skip(),
      ".gold.skip",
    );
    fill(this.#extraKey, skip);
  }

  /** @param {Board} board @param {Reply} reply */
  #askToLeave(board, { isShared, holds }) {
    if (this.#isOver) return this.#sitting.home();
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
