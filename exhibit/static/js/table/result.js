/** @import {Board} from "./board.js" */
/** @import {Result} from "../types.js" */

import { preferences } from "../accessibility/preferences.js";
import { el, styled, times } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { counted, words } from "../core/settings.js";
import { paged } from "../components/adapted_layout.js";
import { fan } from "../components/cards.js";
import { portrait } from "../components/portraits.js";
import { key } from "../components/buttons.js";

const CONFETTI = 40;

/** @param {Board} board @param {Result} result @param {(() => void) | null} again */
export function showResult(board, { winner, loser, oddCard, lines }, again) {
  const { seats, position, you } = board;
  const named = winner ?? loser;
  const goodNews = named !== null && loser !== you;
  const tallies = seats.map((seat, number) =>
    el(
      ".sitter.told",
      portrait(seat.character, number === winner ? "glad" : "calm"),
      el("strong", fitted(board.nameOf(number), "display")),
      el("small", fitted(counted("counters", position.counters[number]))),
    ),
  );
  const shown = oddCard === null ? el(".sitters", ...tallies) : fan([board.cardOf(oddCard)]);
  const confetti = times(goodNews ? CONFETTI : 0, (index) =>
    styled(el("i"), { index, lag: (index * 37) % 23 }),
  );
  const said = lines.map((line) => el("p.told", line));
  const next = again ? key(words("again"), "play", again, ".gold") : el("small.told", words("stayForMore"));
  const result = preferences.largeText
    ? el(".result", paged([next, ...said, ...(oddCard === null ? tallies : [])]))
    : el(`.result${oddCard === null ? "" : ".with-card"}`, shown, el(".result-words", ...said, next));
  board.present("result", result, el(".confetti", ...confetti));
  // Nobody laughs at the loser.
  if (named !== null) board.react([named, named === winner ? "glad" : "oh"]);
}
