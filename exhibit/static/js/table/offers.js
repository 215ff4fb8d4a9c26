/** @import {Board} from "./board.js" */
/** @import {TableLink} from "./connection.js" */
/** @import {Move, Reply, View} from "../types.js" */
/** What a table offers its viewer once the action has stopped. */

import { el, fill } from "../core/dom.js";
import { words } from "../core/settings.js";
import { portrait } from "../components/portraits.js";
import { key } from "../components/buttons.js";
import { Asking } from "./ask_picker.js";
import { showResult } from "./result.js";
import { offerAnswer, offerFan, showWaiting } from "./turns.js";

export class Offers {
  /** What the offer on screen was made for, so that an unrelated change does not reset a half-made choice. */
  #occasion = "";
  #board;
  #link;
  #dealAgain;

  /** @param {Board} board @param {TableLink} link @param {(() => void) | null} dealAgain at a new table */
  constructor(board, link, dealAgain) {
    this.#board = board;
    this.#link = link;
    this.#dealAgain = dealAgain;
  }

  withdraw() {
    this.#occasion = "";
    fill(this.#board.extraKey);
  }

  /** @param {Reply} reply @param {View} view */
  make(reply, view) {
    const board = this.#board;
    const { you, holds, version } = reply;
    const occasion = `${version} ${you} ${isAway(reply)}`;
    if (occasion === this.#occasion) return;
    this.withdraw();
    this.#occasion = occasion;
    board.offering = null;

    const takeTurns = holds.length > 1;
    if (takeTurns && you !== null && view.turn !== you) return this.#lookAs(null);
    board.say(view.prompt);
    if (view.result) return showResult(board, view.result, this.#again(reply));
    if (isAway(reply)) return this.#offerReturn();
    if (view.turn !== null && you === null && holds.includes(view.turn)) return this.#drawCurtain(view.turn);
    if (!view.moves.length) return showWaiting(board, view);

    /** @param {Move} move */
    const play = (move) => {
      if (occasion !== this.#occasion) return;
      this.withdraw(); // if the move is refused, the offer is made afresh
      board.element.dataset.showing += " sent";
      // Everyone must hear an ask, so a shared screen puts the hand away first.
      if (takeTurns && move[0] !== "draw") this.#link.seat = null;
      this.#link.play(move, version);
    };
    if (view.moves[0][0] === "draw") offerFan(board, view, play);
    else if (view.wanted.length) offerAnswer(board, view, play);
    else this.#offerAsk(view, play, occasion);
  }

  /** @param {Reply} reply */
  #again({ isShared, isHost }) {
    if (!isShared) return this.#dealAgain;
    return isHost ? () => this.#link.post("again") : null;
  }

  /** @param {View} view @param {(move: Move) => void} play @param {string} occasion */
  #offerAsk(view, play, occasion) {
    const asking = new Asking(this.#board, view, play);
    asking.chooseFamily();
    // Part two is a memory game, so it has no hints.
    if (view.part === 2) return;
    const giveHint = async () => {
      const hint = await this.#link.hint();
      if (hint && occasion === this.#occasion) asking.showHint(hint.move, hint.reason);
    };
    fill(this.#board.extraKey, key(words("hint"), "hint", giveHint));
  }

  /** @param {number | null} seat */
  #lookAs(seat) {
    this.#board.element.dataset.showing += " sent";
    this.#link.seat = seat;
    this.#link.refresh();
  }

  /** @param {number} seat */
  #drawCurtain(seat) {
    const board = this.#board;
    const { character, name } = board.seats[seat];
    board.say(words("passTo", { name }));
    board.react([seat, "glad"]);
    const show = key(words("showCards", { name }), "cards", () => this.#lookAs(seat), ".gold.move");
    board.present(
      "curtain",
      el(".curtain", portrait(character, "glad"), el("p.told", words("lookAway")), show),
    );
  }

  #offerReturn() {
    this.#board.say(words("covered"));
    const back = key(words("imBack"), "person", () => this.#link.post("return"), ".gold.large");
    this.#board.present("away", el(".spotlight", back));
  }
}

/** Whether a computer is playing for this screen. @param {Reply} reply */
export function isAway({ holds, seats }) {
  return holds.some((seat) => seats[seat].covered);
}
