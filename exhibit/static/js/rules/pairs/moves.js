/** The one move of `pairs`: turning a face-down card. */

/** @import {Turn} from "../types.js" */
/** @import {PairsBoard} from "./board.js" */
/** @import {PairsMove, PairsView} from "./types.js" */

import { createButton } from "../../components/buttons.js";
import { setChildren } from "../../core/dom.js";
import { translate } from "../../core/messages.js";

/** @param {PairsBoard} board @param {PairsView} view @param {Turn<PairsMove>} turn */
export function offerMoves(board, { moves }, { play, fetchHint }) {
  /** @param {number | null} place */
  function turnCard(place) {
    const move = moves.find((each) => each[1] === place);
    if (!move) return false;
    board.clearOffer();
    board.lastTap = move[1];
    board.places[move[1]].button.classList.add("chosen");
    if (move[0] === "first-card") acceptEarlyTap(board);
    play(move);
    return true;
  }

  async function showHint() {
    const hint = await fetchHint();
    if (!hint) return;
    const place = board.places[hint.move[1]];
    place.button.classList.add("gold");
    board.setPrompt(hint.reason);
    board.showGrid("grid", place);
  }

  board.draw();
  const { earlyTap } = board;
  board.earlyTap = null;
  if (turnCard(earlyTap)) return;
  board.onPlaceTap = turnCard;
  for (const [, place] of moves) board.places[place].button.classList.add("move");
  const [, next] = moves.find(([, place]) => place >= board.lastTap) ?? moves[0];
  board.showGrid("grid", board.places[next]);
  if (board.position.turns > 0)
    setChildren(board.extraButton, createButton(translate("hint"), "hint", showHint));
}

/** A child does not wait for one card to stop turning, so keep their next tap. @param {PairsBoard} board */
export function acceptEarlyTap(board) {
  board.onPlaceTap = (place) => {
    board.earlyTap = place;
    board.onPlaceTap = null;
    board.places[place].button.classList.add("chosen");
  };
}

/** @param {PairsBoard} board */
export function showWaiting(board) {
  board.earlyTap = null;
  board.showGrid("waiting");
}
