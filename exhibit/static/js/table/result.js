/** The end of a game: who won or lost, the visitor's cards, and the way to the pack that they came from. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {KioskRouter} from "../screens/index.js" */
/** @import {Ending, Result} from "../types.js" */
/** @import {Board} from "./board.js" */

import { isAdapted } from "../accessibility/preferences.js";
import { createPagedList } from "../components/adapted_layout.js";
import { createBareButton, createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { openZoomDialog } from "../components/zoom_dialog.js";
import { ApiError, request } from "../core/api.js";
import { el, setCssVariables, times } from "../core/dom.js";
import { watchResponse } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { createFittedGrid, createFittedText } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { getCardsName } from "./scenes.js";
import { getSetLine } from "./set_lines.js";
import { groupDeck } from "./sets.js";
import { formatTallies } from "./summary.js";

const CONFETTI = 40;
// More would be too small to tap. The rest are reached by Next, once one is enlarged.
const MAX_SETS_SHOWN = 6;
const MAX_SETS_ON_A_PHONE = 3;

/**
 * @typedef {object} ResultOptions
 * @property {number[][]} ownSets
 * @property {Ending | null} ending null if the game has just been withdrawn
 * @property {KioskRouter} router
 * @property {(() => void) | null} again what Play again does, if this screen can start another game
 */

/** @param {string} slug the game's @param {AbortSignal} signal @returns {Promise<Ending | null>} */
export async function fetchEnding(slug, signal) {
  const path = `/games/${slug}/ending`;
  try {
    return watchResponse(path, await request("GET", path, { signal }));
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

/** @param {RuleSet} ruleSet @param {Board} board @param {Result} result @param {ResultOptions} options */
export function showResult(ruleSet, board, result, { ownSets, ending, router, again }) {
  const { winner, loser, lines } = result;
  const card = ruleSet.findResultCard?.(result) ?? null;
  const named = winner ?? loser;
  const goodNews = named !== null && loser !== board.you;
  const confetti = times(goodNews ? CONFETTI : 0, (index) =>
    setCssVariables(el("i"), { index, lag: (index * 37) % 23 }),
  );
  const verdict = el("p.verdict.told", ...lines.flatMap((line) => [el("span", line), " "]));
  const scores = card === null ? createScores(ruleSet, board, winner) : [];

  const isOwn = ownSets.length > 0;
  const others = [...groupDeck(board.deck).values()].filter((ids) => !ids.some((id) => id === card));
  const shown = (isOwn ? ownSets : others).map((ids) => ({ ids, name: getCardsName(board, ids) }));
  const most = stage.dataset.layout === "phone" ? MAX_SETS_ON_A_PHONE : MAX_SETS_SHOWN;
  if (card !== null) {
    const { title } = board.deck.cards[card];
    const name = loser === null || loser === board.you ? title : formatTallies(board.getName(loser), [title]);
    shown.splice(most - 1, 0, { ids: [card], name });
  }
  const sets = createSetButtons(board, shown, ending).slice(0, most);
  const invitation = el("p.result-invitation.told", translate(isOwn ? "ownCards" : "gameCards"));
  const origin = ending
    ? [el("strong.told", ending.title), ...ending.origin.map((line) => el("p.told", line))]
    : [];
  const next = again
    ? createButton(translate("again"), "play", again, ".gold")
    : el("small.told", translate("stayForMore"));
  const onward = ending && createOnwardButton(ending, router);

  const scene = isAdapted()
    ? el(".result", createPagedList([verdict, next, onward, ...sets, ...origin, ...scores]))
    : el(
        ".result",
        el(".result-words", verdict, scores.length > 0 && el(".sitters", ...scores)),
        el(".result-keys", next, onward),
        el(
          ".result-sets",
          createFittedGrid(sets, { shape: 0.9, widest: 1.3, tallest: 340, gap: 14 }),
          invitation,
        ),
        ending && el(".result-pack", ...origin),
      );
  board.pinnedLine.clear();
  // The adapted layouts have only small buttons for the sets, but keep the hand's place in view.
  if (isAdapted()) board.finalSets = ownSets.slice(0, most);
  board.present("result", scene, el(".confetti", ...confetti));
  // Nobody laughs at the loser.
  if (named !== null) board.setMoods([named, named === winner ? "glad" : "oh"]);
}

/** @param {RuleSet} ruleSet @param {Board} board @param {number | null} winner */
function createScores(ruleSet, board, winner) {
  return board.seats.map((seat, number) =>
    el(
      ".sitter.told",
      createPortrait(seat.character, number === winner ? "glad" : "calm"),
      el("strong", board.getName(number)),
      el("small", ruleSet.formatScore(board, number)),
    ),
  );
}

/**
 * Create a button for each set. It enlarges that set's cards, with their line.
 * @param {Board} board @param {{ids: number[], name: string}[]} sets @param {Ending | null} ending
 */
function createSetButtons(board, sets, ending) {
  const { cards } = board.deck;
  /** The cards of a pair are alike, so only one is listed. @param {{ids: number[]}} set */
  const listParts = ({ ids }) =>
    ids
      .filter((id, place) => place === ids.findIndex((other) => cards[other].title === cards[id].title))
      .map((id) => {
        const part = ending?.parts.find((each) => each.id === cards[id].part);
        const blank = { ...cards[id], id: null, kind: "card", set: null, notes: [], back: null };
        return { ...(part ?? blank), line: part?.line || getSetLine(board, ids) };
      });
  const parts = sets.map(listParts);
  return sets.map(({ ids, name }, place) => {
    const faces = ids.map((id) => board.createCard(id));
    const fan = Object.assign(createFan(faces, ids.length > 2 ? 0.16 : 0.34), { ariaHidden: "true" });
    const enlarge = () => openZoomDialog(parts.flat(), parts.slice(0, place).flat().length, () => {});
    return createBareButton(".key.own-set", enlarge, fan, createFittedText(name));
  });
}

/** Create the button to a story about the pack, or else to its label. @param {Ending} ending @param {KioskRouter} router */
function createOnwardButton({ game, story }, router) {
  if (!story)
    return createButton(translate("aboutPack"), "book", () => router.open("label", game), ".onward");
  const label = translate("storyOffer", { title: story.title });
  return createButton(label, "book", () => router.open("story", story), ".onward");
}
