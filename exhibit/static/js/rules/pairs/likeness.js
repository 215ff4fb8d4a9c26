/** Which cards go together, for a child who can tell only by their pictures. */

/** @import {Deck} from "../../types.js" */

import { groupDeck } from "../../table/sets.js";

/** @param {Deck} deck @param {number} id */
function getAppearance({ cards }, id) {
  return cards[id].picture?.address ?? cards[id].title;
}

/**
 * List the cards that might be this one's partner, leaving out copies. Only the server knows which was dealt.
 * @param {Deck} deck @param {number} card
 */
export function listPartners(deck, card) {
  const others = (groupDeck(deck).get(deck.cards[card].set) ?? []).filter((id) => id !== card);
  return [...new Map(others.map((id) => [getAppearance(deck, id), id])).values()];
}

/** List a pair from each set, in the pack's order. @param {Deck} deck */
export function listExamplePairs(deck) {
  return [...groupDeck(deck).values()].filter((ids) => ids.length > 1).map((ids) => ids.slice(0, 2));
}

/**
 * Return a pair whose two cards differ, if the pack has one. Two scans with one title are taken to be alike.
 * @param {Deck} deck
 */
export function findUnlikePair(deck) {
  return listExamplePairs(deck).find(
    ([one, other]) =>
      getAppearance(deck, one) !== getAppearance(deck, other) &&
      deck.cards[one].title !== deck.cards[other].title,
  );
}
