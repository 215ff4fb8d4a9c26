/** Sorting a deck's cards into their sets: the pairs or families. */

/** @import {Deck} from "../types.js" */

/** Group cards by their set, in the deck's order. @param {Deck} deck @param {number[]} cards */
export function groupBySet(deck, cards) {
  /** @type {Map<number, number[]>} */
  const sets = new Map();
  for (const id of [...cards].sort((a, b) => a - b)) {
    sets.set(deck.cards[id].set, [...(sets.get(deck.cards[id].set) ?? []), id]);
  }
  return sets;
}

/** Group all of a deck's cards by their set. @param {Deck} deck */
export function groupDeck(deck) {
  return groupBySet(deck, [...deck.cards.keys()]);
}
