/** The result of a game. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {Result} from "../types.js" */
/** @import {Board} from "./board.js" */

import { preferences } from "../accessibility/preferences.js";
import { createPagedList } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, setCssVariables, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";

const CONFETTI = 40;

/**
 * @param {RuleSet} ruleSet @param {Board} board @param {Result} result
 * @param {(() => void) | null} again what Play again does, if this screen can start another game
 */
export function showResult(ruleSet, board, result, again) {
  const { winner, loser, lines } = result;
  const { seats, you } = board;
  const card = ruleSet.findResultCard?.(result) ?? null;
  const named = winner ?? loser;
  const goodNews = named !== null && loser !== you;
  const tallies = seats.map((seat, number) =>
    el(
      ".sitter.told",
      createPortrait(seat.character, number === winner ? "glad" : "calm"),
      el("strong", createFittedText(board.getName(number), "display")),
      el("small", createFittedText(ruleSet.formatScore(board, number))),
    ),
  );
  const shown = card === null ? el(".sitters", ...tallies) : createFan([board.createCard(card)]);
  const confetti = times(goodNews ? CONFETTI : 0, (index) =>
    setCssVariables(el("i"), { index, lag: (index * 37) % 23 }),
  );
  const said = lines.map((line) => el("p.told", line));
  const next = again
    ? createButton(translate("again"), "play", again, ".gold")
    : el("small.told", translate("stayForMore"));
  const scene = preferences.largeText
    ? el(".result", createPagedList([next, ...said, ...(card === null ? tallies : [])]))
    : el(`.result${card === null ? "" : ".with-card"}`, shown, el(".result-words", ...said, next));
  board.present("result", scene, el(".confetti", ...confetti));
  // Nobody laughs at the loser.
  if (named !== null) board.setMoods([named, named === winner ? "glad" : "oh"]);
}
