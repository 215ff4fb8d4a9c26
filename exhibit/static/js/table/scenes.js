/** The pictures that the middle of the table shows. */

/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Board} from "./board.js" */

import { createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";

/** The name of one card, or of the pair or family that several make. @param {Board} board @param {number[]} ids */
export function nameOfCards({ deck }, ids) {
  const { title, set } = deck.cards[ids[0]];
  if (ids.length === 1) return title;
  return deck.ruleSet === "happy-families"
    ? translate("family", { name: deck.setNames[set] })
    : deck.setNames[set];
}

/**
 * Cards with their name beneath, since a real scan has no index to read.
 * @param {Board} board @param {number[]} ids @param {number} [spread]
 */
export function createLabelledCards(board, ids, spread = 0.3) {
  const cards = ids.map((id) => board.createCard(id));
  return el("span.labelled", createFan(cards, spread), createFittedText(nameOfCards(board, ids)));
}

/**
 * A player in a conversation, with what they say or a key to say it with.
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

/** One player asks another for something. @param {HTMLElement} asker @param {Child} wanted @param {HTMLElement} asked */
export function createExchange(asker, wanted, asked) {
  return el(".exchange", asker, el(".exchanged", wanted), asked);
}

/** A back may bear the name of the game, and so of a card. @param {Board} board */
export function createSecretCard(board) {
  return el(
    "span.labelled.secret",
    createFan([board.createCard(undefined)]),
    createFittedText(translate("secretCard")),
  );
}
