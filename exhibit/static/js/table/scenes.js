/** @import {Board} from "./board.js" */
/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */
/** The pictures that the middle of the table shows. */

import { el } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { words } from "../core/settings.js";
import { fan } from "../components/cards.js";
import { portrait } from "../components/portraits.js";

/** The name of one card, or of the pair or family that several make. @param {Board} board @param {number[]} ids */
export function nameOfCards({ deck }, ids) {
  const { title, set } = deck.cards[ids[0]];
  if (ids.length === 1) return title;
  return deck.ruleSet === "happy-families"
    ? words("family", { name: deck.setNames[set] })
    : deck.setNames[set];
}

/**
 * Cards with their name beneath, since a real scan has no index to read.
 * @param {Board} board @param {number[]} ids @param {number} [spread]
 */
export function labelled(board, ids, spread = 0.3) {
  const cards = ids.map((id) => board.cardOf(id));
  return el("span.labelled", fan(cards, spread), fitted(nameOfCards(board, ids)));
}

/**
 * A player in a conversation, with what they say or a key to say it with.
 * @param {Board} board @param {number} seat @param {Mood} mood @param {Child} speech
 */
export function speaker(board, seat, mood, speech) {
  return el(
    ".speaker",
    el(".speech", typeof speech === "string" ? el("p.bubble", fitted(speech, "display")) : speech),
    portrait(board.seats[seat].character, mood),
    el("strong", fitted(board.nameOf(seat), "display")),
  );
}

/** One player asks another for something. @param {HTMLElement} asker @param {Child} wanted @param {HTMLElement} asked */
export function exchange(asker, wanted, asked) {
  return el(".exchange", asker, el(".exchanged", wanted), asked);
}

/** A back may bear the name of the game, and so of a card. @param {Board} board */
export function secretCard(board) {
  return el("span.labelled.secret", fan([board.cardOf(undefined)]), fitted(words("secretCard")));
}
