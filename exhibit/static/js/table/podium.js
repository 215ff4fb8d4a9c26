/** The result as a picture, for a child who cannot read it: the winners crowned, or the loser with their card. */

/** @import {Result} from "../types.js" */
/** @import {Board} from "./board.js" */

import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el } from "../core/dom.js";
import { createSvgIcon } from "../core/icon.js";
import { createFittedText } from "../core/sizing.js";

const CROWN = "M-17 15L-21-10L-10 1L0-17L10 1L21-10L17 15Z";
const STAR = "M0-20L6-7L20-5L10 5L12 19L0 12L-12 19L-10 5L-20-5L-6-7Z";

/**
 * Return whether this screen has something to celebrate. It never has while a loser is looking at it.
 * @param {Pick<Board, "you" | "seats">} board @param {Result} result
 */
export function isGoodNews({ you, seats }, { winners, loser }) {
  const people = you === null ? seats.flatMap(({ isPerson }, seat) => (isPerson ? seat : [])) : [you];
  return loser === null ? people.some((seat) => winners.includes(seat)) : !people.includes(loser);
}

/**
 * Create the picture, or return null if nobody won or lost. The words beside it say the same.
 * @param {Board} board @param {Result} result @param {number | null} card the one that the loser is left with
 */
export function createPodium(board, result, card) {
  const { winners, loser } = result;
  const places = winners.map((seat) => createPlace(board, seat, ".winner", createSvgIcon(CROWN)));
  if (loser !== null) {
    if (board.you !== null && board.you !== loser)
      places.push(createPlace(board, board.you, ".spared", createSvgIcon(STAR)));
    places.push(createPlace(board, loser, ".loser", null));
    if (card !== null) places.push(createFan([board.createCard(card)]));
  }
  if (!places.length) return null;
  const podium = el(isGoodNews(board, result) ? ".podium.cheering" : ".podium", ...places);
  return Object.assign(podium, { ariaHidden: "true" });
}

/** @param {Board} board @param {number} seat @param {string} kind @param {SVGElement | null} prize */
function createPlace(board, seat, kind, prize) {
  const portrait = createPortrait(board.seats[seat].character, prize ? "glad" : "oh");
  if (prize) portrait.append(prize);
  return el(
    `.podium-place${kind}`,
    el(".podium-face", portrait),
    createFittedText(board.getName(seat), "display"),
  );
}
