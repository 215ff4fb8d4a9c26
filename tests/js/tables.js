/** Builds boards for the tests of the rule sets. */

import "./fake_messages.js";

import { settings } from "../../exhibit/static/js/core/settings.js";

/** Build a deck from its sets' sizes. Set 0 is named "A", and its cards "A1", "A2" and so on. */
export function buildDeck(sizes, fields) {
  const setNames = sizes.map((_, set) => "ABCDEF"[set]);
  const cards = sizes.flatMap((size, set) =>
    Array.from({ length: size }, (_, place) => ({
      title: `${setNames[set]}${place + 1}`,
      set,
      picture: null,
    })),
  );
  return { title: "A game", shape: 0.7, back: null, cards, setNames, ...fields };
}

/** Build a rule set's board for three, seen from the first seat. */
export function buildBoard(ruleSet, deck, position = {}) {
  const state = { seats: settings.characters, you: 0, holds: [0], isShared: false, isQuick: true };
  const board = ruleSet.createBoard(deck, state);
  board.seatPlayers(state);
  Object.assign(board.position, position);
  return board;
}

/** Offer a view's moves, and return the list that collects those played. */
export function offer(ruleSet, board, view, fetchHint = async () => null) {
  const played = [];
  ruleSet.offerMoves(
    board,
    { ...board.position, prompt: "", ...view },
    { play: (move) => played.push(move), fetchHint },
  );
  return played;
}
