/** The end of a game: who won or lost, the visitor's cards, and the way to the pack that they came from. */

/** @import {Mood} from "../components/portraits.js" */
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
import { createPodium, isGoodNews } from "./podium.js";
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
  const { winners, loser, lines } = result;
  const card = ruleSet.findResultCard?.(result) ?? null;
  const podium = createPodium(board, result, card);
  const confetti = times(isGoodNews(board, result) ? CONFETTI : 0, (index) =>
    setCssVariables(el("i"), { index, lag: (index * 37) % 23 }),
  );
  const verdict = el("p.verdict.told", ...lines.flatMap((line) => [el("span", line), " "]));
  const scores = card === null && board.seats.length > 1 ? createScores(ruleSet, board, winners) : [];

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
        el(".result-words", podium, verdict),
        scores.length > 0 && el(".sitters", ...scores),
        el(".result-keys", next, onward),
        el(
          ".result-sets",
          createFittedGrid(sets, { shape: 0.9, widest: 1.3, tallest: 340, gap: 14 }),
          invitation,
        ),
        ending && el(".result-pack", ...origin),
      );
  board.pinnedLine.clear();
  if (isAdapted()) showPictureAbove(board, podium, card === null ? shown[0]?.ids : undefined);
  board.present("result", scene, el(".confetti", ...confetti));
  // Nobody laughs at the loser.
  if (loser !== null) board.setMoods([loser, "oh"]);
  else board.setMoods(...winners.map((seat) => /** @type {[number, Mood]} */ ([seat, "glad"])));
}

/**
 * The adapted layouts keep their lower half for words and buttons, so the picture goes in the upper.
 * @param {Board} board @param {HTMLElement | null} podium @param {number[]} [set] some cards to show beside it
 */
function showPictureAbove(board, podium, set = []) {
  const faces = set.map((id) => board.createCard(id));
  const picture = el(".result-picture", podium, faces.length > 0 && createFan(faces));
  board.element.querySelector(".result-picture")?.remove();
  board.promptPlace.after(Object.assign(picture, { ariaHidden: "true" }));
}

/** @param {RuleSet} ruleSet @param {Board} board @param {number[]} winners */
function createScores(ruleSet, board, winners) {
  return board.seats.map((seat, number) =>
    el(
      ".sitter.told",
      createPortrait(seat.character, winners.includes(number) ? "glad" : "calm"),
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
    const enlarge = () => openZoomDialog(parts.flat(), parts.slice(0, place).flat().length);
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
