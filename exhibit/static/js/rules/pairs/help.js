/** How to play `pairs`, in pictures. */

/** @import {Deck, Game} from "../../types.js" */
/** @import {HelpPanel} from "../types.js" */

import { createIcon } from "../../components/buttons.js";
import { getCardRatio, createCard, createCardBack, createDeckCard } from "../../components/cards.js";
import { el, times } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createHelpFaces } from "../../table/help.js";
import { findUnlikePair, listExamplePairs } from "./likeness.js";

/** @param {Deck} deck @returns {HelpPanel[]} */
export function createHelpPanels(deck) {
  const examples = listExamplePairs(deck);
  const unlike = findUnlikePair(deck);
  const pair = unlike ?? examples[0];
  const stranger = (examples.find(([id]) => id !== pair[0]) ?? pair)[0];
  const grid = createSmallGrid(
    () => createCardBack(deck),
    pair.map((id) => createDeckCard(deck, id)),
  );
  /** @param {number[]} ids @param {"tick" | "cross"} verdict */
  const judge = (ids, verdict) =>
    el(`.judged.${verdict}`, createHelpFaces(deck, ids, 0.9), createIcon(verdict));
  return [
    [grid, translate("helpTurnTwo")],
    [judge(pair, "tick"), translate(unlike ? "helpBelong" : "helpAlike")],
    [judge([pair[0], stranger], "cross"), translate("helpTurnBack")],
    [createHelpFaces(deck, examples.slice(0, 3).flat(), 0.3), translate("helpFindAll")],
  ];
}

/** Create the picture on the game's button: its first two cover cards, face up among backs. @param {Game} game */
export function createEmblem({ cover }) {
  const back = cover.find((part) => part.back)?.back ?? null;
  const [shape, cardShape] = [getCardRatio(cover[0]?.picture), cover[0]?.picture?.cardShape];
  const faces = cover.slice(0, 2).map((part) => createCard(part));
  return createSmallGrid(() => createCardBack({ back, shape, cardShape }), faces);
}

/** @param {() => HTMLElement} createBack @param {HTMLElement[]} faces two, for opposite corners */
function createSmallGrid(createBack, [first, last]) {
  return el(
    "span.small-grid",
    el("span", first ?? createBack(), ...times(4, createBack), last ?? createBack()),
  );
}
