/** How to play `old-maid`, in pictures. */

/** @import {HelpPanel} from "../types.js" */
/** @import {OldMaidDeck} from "./types.js" */

import { translate } from "../../core/messages.js";
import { createHelpBacks, createHelpFaces, createHelpSpeaker } from "../../table/help.js";
import { groupDeck } from "../../table/sets.js";

/** @param {OldMaidDeck} deck @returns {HelpPanel[]} */
export function createHelpPanels(deck) {
  const sets = groupDeck(deck);
  const pair = [...sets.values()].find((set) => set.length > 1) ?? [];
  const odd = sets.get(deck.oddSet) ?? [];
  const offered = createHelpBacks(deck, 4);
  offered.children[2].classList.add("picked");
  return [
    [offered, translate("helpTake")],
    [createHelpFaces(deck, pair.slice(0, 2), 0.9), translate("helpPair")],
    [createHelpSpeaker(translate("safe")), translate("helpSafe")],
    [createHelpFaces(deck, odd, 0.4), translate("helpOdd", { card: deck.oddName })],
  ];
}
