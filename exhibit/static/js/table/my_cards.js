/** The "My cards" screen: the hand laid out large, what everyone has, and what has just happened. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {Board} from "./board.js" */

import { preferences } from "../accessibility/preferences.js";
import { createButton } from "../components/buttons.js";
import { createFan } from "../components/cards.js";
import { openFullDialog } from "../components/dialog.js";
import { createPortrait } from "../components/portraits.js";
import { el, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedGrid } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { createLabelledCards } from "./scenes.js";
import { getSetLine } from "./set_lines.js";
import { listHandLines } from "./summary.js";

// With more cards than this, those of a set overlap and share its name.
const MAX_CARDS_APART = 15;
const MAX_CARDS_APART_ON_A_PHONE = 6;

/**
 * Open it over the table, and return a function that closes it.
 * @param {RuleSet} ruleSet @param {Board} board @param {string[]} events since the viewer last moved
 */
export function showMyCards(ruleSet, board, events) {
  const hand = listHandLines(ruleSet, board);
  const groups = hand.map(([, ids]) => ids).filter((ids) => ids.length);
  // Names under a whole hand would be small, so large text gives each set a line, and as many pages as it takes.
  const picture = !preferences.largeText && createSpread(board, groups);
  const text = [
    ...hand.map(([line, ids]) => {
      if (!ids.length) return el("p", line);
      return picture ? el("p.unseen", line) : createPicturedLine(board, ids, line);
    }),
    el("h3", translate("atTheTable")),
    ...ruleSet.describeTable(board).map((line, seat) => {
      const player = board.seats.at(seat);
      return el("p.player-line", player && createPortrait(player.character), line);
    }),
    events.length > 0 && el("h3", translate("sinceYourMove")),
    ...events.map((line) => el("p", line)),
    board.pinnedLine.sets.length > 0 && el("h3", translate("didYouKnow")),
    ...board.pinnedLine.sets.map((ids) => createPicturedLine(board, ids, getSetLine(board, ids))),
  ];
  let dismiss = () => {};
  openFullDialog("summary", translate("myCards"), (close) => {
    dismiss = close;
    return { picture, text, bar: [createButton(translate("close"), "cross", close, ".gold")] };
  });
  return dismiss;
}

/** Lay the cards out on the cloth. The text lists them for a listener. @param {Board} board @param {number[][]} groups */
function createSpread(board, groups) {
  const most = stage.dataset.layout === "phone" ? MAX_CARDS_APART_ON_A_PHONE : MAX_CARDS_APART;
  const piles = groups.flat().length > most ? groups : groups.flat().map((id) => [id]);
  const shape = board.deck.shape * (piles.some((ids) => ids.length > 1) ? 1.3 : 0.88);
  const cells = piles.map((ids) => el("", createLabelledCards(board, ids)));
  // With nothing in hand, an empty place says so without words.
  if (!cells.length) cells.push(el(".no-cards"));
  const grid = createFittedGrid(cells, { shape, widest: shape * 1.4, tallest: 640, gap: 12 });
  const spread = Object.assign(el(".my-cards.cloth.rays", grid), { ariaHidden: "true" });
  return setCssVariables(spread, { cloth: board.deck.colour });
}

/** @param {Board} board @param {number[]} ids @param {string} line */
function createPicturedLine(board, ids, line) {
  const cards = ids.map((id) => board.createCard(id));
  return el("p.held-line", Object.assign(createFan(cards, 0.45), { ariaHidden: "true" }), line);
}
