/** What a table offers its viewer once the action has stopped. */

/** @import {Move, TableState, View} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {TableConnection} from "./connection.js" */

import { createButton } from "../components/buttons.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { AskPicker } from "./ask_picker.js";
import { showResult } from "./result.js";
import { offerAnswer, offerFan, showWaiting } from "./turns.js";

export class Offers {
  /** What the offer on screen was made for, so that an unrelated change does not reset a half-made choice. */
  #occasion = "";
  #board;
  #connection;
  #dealAgain;

  /** @param {Board} board @param {TableConnection} connection @param {(() => void) | null} dealAgain at a new table */
  constructor(board, connection, dealAgain) {
    this.#board = board;
    this.#connection = connection;
    this.#dealAgain = dealAgain;
  }

  withdraw() {
    this.#occasion = "";
    setChildren(this.#board.extraButton);
  }

  /** @param {TableState} state @param {View} view */
  make(state, view) {
    const board = this.#board;
    const { you, holds, version } = state;
    const occasion = `${version} ${you} ${isAway(state)}`;
    if (occasion === this.#occasion) return;
    this.withdraw();
    this.#occasion = occasion;
    board.offering = null;

    const takeTurns = holds.length > 1;
    if (takeTurns && you !== null && view.turn !== you) return this.#lookAs(null);
    board.setPrompt(view.prompt);
    if (view.result) return showResult(board, view.result, this.#again(state));
    if (isAway(state)) return this.#offerReturn();
    if (view.turn !== null && you === null && holds.includes(view.turn)) return this.#drawCurtain(view.turn);
    if (!view.moves.length) return showWaiting(board, view);

    /** @param {Move} move */
    const play = (move) => {
      if (occasion !== this.#occasion) return;
      this.withdraw(); // if the move is refused, the offer is made afresh
      board.element.dataset.showing += " sent";
      // Everyone must hear an ask, so a shared screen puts the hand away first.
      if (takeTurns && move[0] !== "draw") this.#connection.seat = null;
      this.#connection.play(move, version);
    };
    if (view.moves[0][0] === "draw") offerFan(board, view, play);
    else if (view.wanted.length) offerAnswer(board, view, play);
    else this.#offerAsk(view, play, occasion);
  }

  /** @param {TableState} state */
  #again({ isShared, isHost }) {
    if (!isShared) return this.#dealAgain;
    return isHost ? () => this.#connection.post("again") : null;
  }

  /** @param {View} view @param {(move: Move) => void} play @param {string} occasion */
  #offerAsk(view, play, occasion) {
    const asking = new AskPicker(this.#board, view, play);
    asking.chooseFamily();
    // Part two is a memory game, so it has no hints.
    if (view.part === 2) return;
    const giveHint = async () => {
      const hint = await this.#connection.fetchHint();
      if (hint && occasion === this.#occasion) asking.showHint(hint.move, hint.reason);
    };
    setChildren(this.#board.extraButton, createButton(translate("hint"), "hint", giveHint));
  }

  /** @param {number | null} seat */
  #lookAs(seat) {
    this.#board.element.dataset.showing += " sent";
    this.#connection.seat = seat;
    this.#connection.refresh();
  }

  /** @param {number} seat */
  #drawCurtain(seat) {
    const board = this.#board;
    const { character, name } = board.seats[seat];
    board.setPrompt(translate("passTo", { name }));
    board.setMoods([seat, "glad"]);
    const show = createButton(
      translate("showCards", { name }),
      "cards",
      () => this.#lookAs(seat),
      ".gold.move",
    );
    board.present(
      "curtain",
      el(".curtain", createPortrait(character, "glad"), el("p.told", translate("lookAway")), show),
    );
  }

  #offerReturn() {
    this.#board.setPrompt(translate("covered"));
    const back = createButton(
      translate("imBack"),
      "person",
      () => this.#connection.post("return"),
      ".gold.large",
    );
    this.#board.present("away", el(".spotlight", back));
  }
}

/** Whether a computer is playing for this screen. @param {TableState} state */
export function isAway({ holds, seats }) {
  return holds.some((seat) => seats[seat].covered);
}
