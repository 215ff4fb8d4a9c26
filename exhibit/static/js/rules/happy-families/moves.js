/** The happy-families rule set's moves: asking, and answering an ask. */

/** @import {Turn} from "../types.js" */
/** @import {FamiliesBoard} from "./board.js" */
/** @import {FamiliesMove, FamiliesView} from "./types.js" */

import { createBareButton, createButton } from "../../components/buttons.js";
import { el, setChildren } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import {
  createExchange,
  createLabelledCards,
  createSpeaker,
  getCardsName,
  showThinking,
} from "../../table/scenes.js";
import { AskPicker } from "./ask_picker.js";

/** @param {FamiliesBoard} board @param {FamiliesView} view @param {Turn<FamiliesMove>} turn */
export function offerMoves(board, view, { play, fetchHint }) {
  if (view.wanted.length) return offerAnswer(board, view, play);
  const picker = new AskPicker(board, view, play);
  picker.chooseFamily();
  // Part two is a memory game, so it has no hints.
  if (view.part === 2) return;
  async function showHint() {
    const hint = await fetchHint();
    if (hint) picker.showHint(hint.move, hint.reason);
  }
  setChildren(board.extraButton, createButton(translate("hint"), "hint", showHint));
}

/** @param {FamiliesBoard} board @param {FamiliesView} view @param {(move: FamiliesMove) => void} play */
function offerAnswer(board, { moves: [move], facing, turn, wanted, question }, play) {
  const hasIt = move[0] === "give";
  const what = getCardsName(board, wanted);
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

/** @param {FamiliesBoard} board @param {FamiliesView} view */
export function showWaiting(board, { turn, facing, wanted, question, handSizes, laidCounts, part }) {
  const seat = turn ?? 0;
  if (!wanted.length) return showThinking(board, seat, (part === 1 ? handSizes : laidCounts)[seat], null);
  const asker = createSpeaker(board, facing ?? 0, "calm", question);
  const asked = createSpeaker(board, seat, "thinking", null);
  board.present("waiting", createExchange(asker, createLabelledCards(board, wanted), asked));
  board.setMoods([seat, "thinking"]);
}
