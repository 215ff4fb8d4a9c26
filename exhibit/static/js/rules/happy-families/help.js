/** How to play `happy-families`, in pictures. */

/** @import {Deck} from "../../types.js" */
/** @import {HelpPanel} from "../types.js" */
/** @import {FamiliesBoard} from "./board.js" */

import { translate } from "../../core/messages.js";
import { createHelpBacks, createHelpFaces, createHelpSpeaker } from "../../table/help.js";
import { groupDeck } from "../../table/sets.js";

/** @param {Deck} deck @param {FamiliesBoard} board @returns {HelpPanel[]} */
export function createHelpPanels(deck, { position: { isRace } }) {
  const [family] = groupDeck(deck).values();
  const ask = translate("please", { what: deck.cards[family[0]].title });
  return [
    [createHelpFaces(deck, family, 0.3), translate(isRace ? "helpRace" : "helpCollect")],
    [createHelpSpeaker(ask, 0), translate("helpAsk")],
    [createHelpSpeaker(translate("notAtHome")), translate("helpRefused")],
    [createHelpBacks(deck, family.length), translate(isRace ? "helpRaceWon" : "helpPartTwo")],
  ];
}
