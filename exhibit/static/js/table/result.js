/** @import {Result} from "../types.js" */
/** @import {Board} from "./board.js" */

import { preferences } from "../accessibility/preferences.js";
import { createPagedList } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, setCssVariables, times } from "../core/dom.js";
import { translate, translateCount } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";

const CONFETTI = 40;

/** @param {Board} board @param {Result} result @param {(() => void) | null} again */
export function showResult(board, { winner, loser, oddCard, lines }, again) {
  const { seats, position, you } = board;
  const named = winner ?? loser;
  const goodNews = named !== null && loser !== you;
  const tallies = seats.map((seat, number) =>
    el(
      ".sitter.told",
      createPortrait(seat.character, number === winner ? "glad" : "calm"),
      el("strong", createFittedText(board.getName(number), "display")),
      el("small", createFittedText(translateCount("counters", position.counters[number]))),
    ),
  );
  const shown = oddCard === null ? el(".sitters", ...tallies) : createFan([board.createCard(oddCard)]);
  const confetti = times(goodNews ? CONFETTI : 0, (index) =>
    setCssVariables(el("i"), { index, lag: (index * 37) % 23 }),
  );
  const said = lines.map((line) => el("p.told", line));
  const next = again
    ? createButton(translate("again"), "play", again, ".gold")
    : el("small.told", translate("stayForMore"));
  const result = preferences.largeText
    ? el(".result", createPagedList([next, ...said, ...(oddCard === null ? tallies : [])]))
    : el(`.result${oddCard === null ? "" : ".with-card"}`, shown, el(".result-words", ...said, next));
  board.present("result", result, el(".confetti", ...confetti));
  // Nobody laughs at the loser.
  if (named !== null) board.setMoods([named, named === winner ? "glad" : "oh"]);
}
