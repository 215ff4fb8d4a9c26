/** @import {Board} from "./board.js" */
/** @import {Move, View} from "../types.js" */
/** Offering the moves that need one tap. Every move here comes from the server's list. */

import { el, styled, times } from "../core/dom.js";
import { fittedGrid } from "../core/sizing.js";
import { words } from "../core/settings.js";
import { cardBack, fan } from "../components/cards.js";
import { button } from "../components/buttons.js";
import { exchange, labelled, nameOfCards, speaker } from "./scenes.js";

const MOST_BACKS_DRAWN = 7;

/** @param {Board} board @param {View} view @param {(move: Move) => void} play */
export function offerFan(board, { moves, facing }, play) {
  const middle = (moves.length - 1) / 2;
  const keys = moves.map((move, place) => {
    const take = () => {
      element.classList.add("taken");
      play(move);
    };
    const element = button(".offered.pulls.move", take, cardBack(board.deck));
    element.ariaLabel = words("takeCard", { place: place + 1, count: moves.length });
    return styled(element, { lean: (place - middle) / Math.max(2, middle) });
  });
  board.offering = facing;
  board.present("fan", fittedGrid(keys, { shape: board.deck.shape, tallest: 264, gap: 18 }));
  board.react([facing ?? 0, "thinking"]);
}

/** @param {Board} board @param {View} view @param {(move: Move) => void} play */
export function offerAnswer(board, { moves: [move], facing, turn, wanted, question }, play) {
  const hasIt = move[0] === "give";
  const what = nameOfCards(board, wanted);
  const answer = () => play(move);
  const shown = labelled(board, wanted);
  const say = button(".key.gold.answer.move", answer, words(hasIt ? "hereYouAre" : "notAtHome"));
  say.setAttribute("aria-description", what);
  board.present(
    "answer",
    exchange(
      speaker(board, facing ?? 0, "calm", question),
      hasIt
        ? Object.assign(button(".key.gold.hand-over.move", answer, shown), {
            ariaLabel: words("give", { what }),
          })
        : shown,
      el(".speaker", say),
    ),
  );
  board.react([facing ?? turn ?? 0, "calm"]);
  if (hasIt) board.hand.raise(wanted, answer);
}

/** Somebody else's turn. @param {Board} board @param {View} view */
export function showWaiting(board, { turn, facing, wanted, question, handSizes, laidCounts, part }) {
  const thinker = speaker(board, turn ?? 0, "thinking", null);
  if (wanted.length) {
    board.present(
      "waiting",
      exchange(speaker(board, facing ?? 0, "calm", question), labelled(board, wanted), thinker),
    );
  } else {
    // They are choosing from another's fan, or else looking through their own cards.
    const count = Math.min(MOST_BACKS_DRAWN, (part === 1 ? handSizes : laidCounts)[facing ?? turn ?? 0]);
    const backs = fan(
      times(count, () => board.cardOf(undefined)),
      0.08,
    );
    board.present(
      "waiting",
      exchange(facing === null ? el("") : speaker(board, facing, "calm", null), backs, thinker),
    );
  }
  board.react([turn ?? 0, "thinking"]);
}
