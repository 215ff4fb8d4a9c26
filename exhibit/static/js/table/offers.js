/** What the table shows once the animations end: the viewer's moves, a wait, the curtain or the result. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {KioskRouter} from "../screens/index.js" */
/** @import {Ending, Move, TableState, View} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {TableConnection} from "./connection.js" */

import { createButton } from "../components/buttons.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { showResult } from "./result.js";

export class Offers {
  /** The state that the offer on screen is for, so that an unrelated change does not reset a half-made choice. */
  #occasion = "";
  #ruleSet;
  #board;
  #connection;
  #dealAgain;
  #router;

  /**
   * @param {RuleSet} ruleSet @param {Board} board @param {TableConnection} connection
   * @param {(() => void) | null} dealAgain starts the same game at a new table
   * @param {KioskRouter} router
   */
  constructor(ruleSet, board, connection, dealAgain, router) {
    this.#ruleSet = ruleSet;
    this.#board = board;
    this.#connection = connection;
    this.#dealAgain = dealAgain;
    this.#router = router;
  }

  withdraw() {
    this.#occasion = "";
    setChildren(this.#board.extraButton);
  }

  /** @param {TableState} state @param {View} view @param {Ending | null} ending once there is a result */
  make(state, view, ending) {
    const board = this.#board;
    const ruleSet = this.#ruleSet;
    const { you, holds, version, timedMove } = state;
    const occasion = `${version} ${you} ${isAway(state)}`;
    if (occasion === this.#occasion) return;
    this.withdraw();
    this.#occasion = occasion;
    board.clearOffer();

    const isSharedScreen = holds.length > 1;
    if (isSharedScreen && you !== null && view.turn !== you) return this.#viewAs(null);
    board.setPrompt(view.prompt);
    if (view.result) {
      const options = {
        ownSets: state.ownSets,
        ending,
        router: this.#router,
        again: this.#getPlayAgain(state),
      };
      return showResult(ruleSet, board, view.result, options);
    }
    if (isAway(state)) return this.#offerReturn();
    if (!timedMove && view.turn !== null && you === null && holds.includes(view.turn))
      return ruleSet.hasSecretHands ? this.#drawCurtain(view.turn) : this.#viewAs(view.turn);
    if (!timedMove && !view.moves.length) return ruleSet.showWaiting(board, view);

    /** @param {Move} move */
    const play = (move) => {
      if (occasion !== this.#occasion) return;
      this.withdraw(); // if the server rejects the move, the offer is made again
      board.element.dataset.showing += " sent";
      // Everyone will look at the screen, so it stops showing this seat's hand.
      if (isSharedScreen && ruleSet.announcesMoves) this.#connection.seat = null;
      this.#connection.play(move, version);
    };
    const fetchHint = async () => {
      const hint = await this.#connection.fetchHint();
      return occasion === this.#occasion ? hint : null;
    };
    ruleSet.offerMoves(board, view, { play, fetchHint, timedMove });
  }

  /** @param {TableState} state */
  #getPlayAgain({ isShared, isHost }) {
    if (!isShared) return this.#dealAgain;
    return isHost ? () => this.#connection.post("again") : null;
  }

  /** On a shared screen, fetch one seat's view, or with null, nobody's. @param {number | null} seat */
  #viewAs(seat) {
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
      () => this.#viewAs(seat),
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
