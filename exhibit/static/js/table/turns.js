/** Offering the moves that need one tap. Every move here comes from the server's list. */

/** @import {Move, View} from "../types.js" */
/** @import {Board} from "./board.js" */

import { createBareButton } from "../components/buttons.js";
import { createCardBack, createFan } from "../components/cards.js";
import { el, setCssVariables, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedGrid } from "../core/sizing.js";
import { createExchange, createLabelledCards, createSpeaker, nameOfCards } from "./scenes.js";

const MAX_BACKS_DRAWN = 7;

/** @param {Board} board @param {View} view @param {(move: Move) => void} play */
export function offerFan(board, { moves, facing }, play) {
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

/** @param {Board} board @param {View} view @param {(move: Move) => void} play */
export function offerAnswer(board, { moves: [move], facing, turn, wanted, question }, play) {
  const hasIt = move[0] === "give";
  const what = nameOfCards(board, wanted);
  const answer = () => play(move);
  const shown = createLabelledCards(board, wanted);
  const say = createBareButton(
    ".key.gold.answer.move",
    answer,
    translate(hasIt ? "hereYouAre" : "notAtHome"),
  );
  say.setAttribute("aria-description", what);
  board.present(
    "answer",
    createExchange(
      createSpeaker(board, facing ?? 0, "calm", question),
      hasIt
        ? Object.assign(createBareButton(".key.gold.hand-over.move", answer, shown), {
            ariaLabel: translate("give", { what }),
          })
        : shown,
      el(".speaker", say),
    ),
  );
  board.setMoods([facing ?? turn ?? 0, "calm"]);
  if (hasIt) board.hand.raise(wanted, answer);
}

/** Somebody else's turn. @param {Board} board @param {View} view */
export function showWaiting(board, { turn, facing, wanted, question, handSizes, laidCounts, part }) {
  const thinker = createSpeaker(board, turn ?? 0, "thinking", null);
  if (wanted.length) {
    board.present(
      "waiting",
      createExchange(
        createSpeaker(board, facing ?? 0, "calm", question),
        createLabelledCards(board, wanted),
        thinker,
      ),
    );
  } else {
    // They are choosing from another's fan, or else looking through their own cards.
    const count = Math.min(MAX_BACKS_DRAWN, (part === 1 ? handSizes : laidCounts)[facing ?? turn ?? 0]);
    const backs = createFan(
      times(count, () => board.createCard(undefined)),
      0.08,
    );
    board.present(
      "waiting",
      createExchange(facing === null ? el("") : createSpeaker(board, facing, "calm", null), backs, thinker),
    );
  }
  board.setMoods([turn ?? 0, "thinking"]);
}
