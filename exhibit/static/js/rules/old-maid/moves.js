/** The old-maid rule set's one move: taking a card from a neighbour's fan. */

/** @import {Turn} from "../types.js" */
/** @import {OldMaidBoard} from "./board.js" */
/** @import {OldMaidMove, OldMaidView} from "./types.js" */

import { createBareButton } from "../../components/buttons.js";
import { createCardBack } from "../../components/cards.js";
import { setCssVariables } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createFittedGrid } from "../../core/sizing.js";
import { showThinking } from "../../table/scenes.js";

/** @param {OldMaidBoard} board @param {OldMaidView} view @param {Turn<OldMaidMove>} turn */
export function offerMoves(board, { moves, facing }, { play }) {
  const middle = (moves.length - 1) / 2;
  const buttons = moves.map((move, place) => {
    const take = () => {
      element.classList.add("taken");
      play(move);
    };
    const element = createBareButton(".offered.pulls.move", take, createCardBack(board.deck));
    element.ariaLabel = translate("takeCard", { place: place + 1, count: moves.length });
    return setCssVariables(element, { lean: (place - middle) / Math.max(2, middle) });
  });
  board.offering = facing;
  board.present("fan", createFittedGrid(buttons, { shape: board.deck.shape, tallest: 264, gap: 18 }));
  board.setMoods([facing ?? 0, "thinking"]);
}

/** @param {OldMaidBoard} board @param {OldMaidView} view */
export function showWaiting(board, { turn, facing, handSizes }) {
  showThinking(board, turn ?? 0, handSizes[facing ?? 0], facing);
}
