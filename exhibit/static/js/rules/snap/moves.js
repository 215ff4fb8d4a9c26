/** The moment after a card is turned: a person calls, or else the timed move is sent. */

/** @import {Turn} from "../types.js" */
/** @import {SnapBoard} from "./board.js" */
/** @import {SnapMove, SnapView} from "./types.js" */

import { announce } from "../../accessibility/narration.js";
import { createButton } from "../../components/buttons.js";
import { setChildren } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { describeTops } from "./summary.js";

// Long enough for most people to see a match for themselves, and well before an Easy computer calls.
const NUDGE_MS = 1800;

/** @param {SnapBoard} board @param {SnapView} view @param {Turn<SnapMove>} turn */
export function offerMoves(board, { moves, matching }, { play, timedMove }) {
  const { pads, pace } = board;
  const calls = new Map(moves.flatMap((move) => (move[0] === "call" ? [[move[2], move]] : [])));
  const unanswered = new Set(board.listDrawnSeats().filter((seat) => calls.has(seat)));
  let [isOpen, isDue, isAsking] = [true, false, false];

  /** @param {SnapMove | undefined} move */
  function send(move) {
    if (!move || !isOpen || pace.skipping) return;
    isOpen = false;
    pads.close();
    play(move);
  }

  /** Ask for answers, or else send the timed move if it is due. */
  function advance() {
    if (!isOpen) return;
    pads.showMode();
    const wasAsking = isAsking;
    isAsking = pads.isWaiting && unanswered.size > 0;
    board.setPrompt(translate(pads.isWaiting && calls.size ? "snapAsk" : "snapWatch"));
    if (isAsking && !wasAsking) {
      setChildren(board.extraButton, createButton(translate("hint"), "hint", giveHint));
      announce(`${describeTops(board)}\n${translate("snapAsk")}`);
      pads.focus([...unanswered][0]);
    }
    if (!isAsking && isDue) send(timedMove?.move);
  }

  /** @param {number} seat */
  function pass(seat) {
    if (!unanswered.delete(seat)) return;
    pads.markAnswered(seat);
    if (unanswered.size) pads.focus([...unanswered][0]);
    else send(timedMove?.move);
  }

  function giveHint() {
    const hint = matching.length
      ? translate("snapHintYes", { card: board.getTopName(matching[0]) })
      : translate("snapHintNo");
    board.markPiles(matching);
    board.setPrompt(hint);
    announce(hint);
  }

  board.element.dataset.showing = "calls";
  const onCall = (/** @type {number} */ seat) => send(calls.get(seat));
  pads.open([...calls.keys()], matching.length > 0, { onCall, onPass: pass, onChange: advance });
  advance();
  // Faster hurries the cards, but must not make a computer quicker to call.
  const wait = (/** @type {number} */ ms) => (matching.length ? pace.waitUnhurried(ms) : pace.wait(ms));
  wait(timedMove?.delayMs ?? 0).then(() => {
    isDue = true;
    if (!isAsking || !pads.isWaiting) advance();
  });
  if (matching.length) wait(NUDGE_MS).then(() => isOpen && !isAsking && board.markPiles(matching));
}
