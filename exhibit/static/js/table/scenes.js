/** Pieces of the scenes that the middle of the table shows. */

/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Board} from "./board.js" */

import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, times } from "../core/dom.js";
import { createFittedText } from "../core/sizing.js";

const MAX_BACKS_DRAWN = 7;

/** Return the name of one card, or of the set that several make. @param {Board} board @param {number[]} ids */
export function getCardsName(board, ids) {
  const { title, set } = board.deck.cards[ids[0]];
  return ids.length === 1 ? title : board.getSetName(set);
}

/**
 * Create cards with their name beneath, since a real scan has no index to read.
 * @param {Board} board @param {number[]} ids @param {number} [spread]
 */
export function createLabelledCards(board, ids, spread = 0.3) {
  const cards = ids.map((id) => board.createCard(id));
  return el("span.labelled", createFan(cards, spread), createFittedText(getCardsName(board, ids)));
}

/**
 * Create a player's portrait and name, with a speech bubble if they say something.
 * @param {Board} board @param {number} seat @param {Mood} mood @param {Child} speech
 */
export function createSpeaker(board, seat, mood, speech) {
  return el(
    ".speaker",
    el(".speech", typeof speech === "string" ? el("p.bubble", createFittedText(speech, "display")) : speech),
    createPortrait(board.seats[seat].character, mood),
    el("strong", createFittedText(board.getName(seat), "display")),
  );
}

/**
 * Create a scene of two players with something between them.
 * @param {HTMLElement} asker @param {Child} wanted @param {HTMLElement} asked
 */
export function createExchange(asker, wanted, asked) {
  return el(".exchange", asker, el(".exchanged", wanted), asked);
}

/**
 * Show another player thinking over some face-down cards.
 * @param {Board} board
 * @param {number} seat
 * @param {number} count how many cards
 * @param {number | null} owner whose cards they are, if not the player's own
 */
export function showThinking(board, seat, count, owner) {
  const backs = times(Math.min(MAX_BACKS_DRAWN, count), () => board.createCard(undefined));
  const left = owner === null ? el("") : createSpeaker(board, owner, "calm", null);
  const thinker = createSpeaker(board, seat, "thinking", null);
  board.present("waiting", createExchange(left, createFan(backs, 0.08), thinker));
  board.setMoods([seat, "thinking"]);
}
