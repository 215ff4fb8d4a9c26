/** How to play `snap`, in pictures. */

/** @import {Deck} from "../../types.js" */
/** @import {HelpPanel} from "../types.js" */

import { createIcon } from "../../components/buttons.js";
import { createCardBack, createDeckCard, createFan } from "../../components/cards.js";
import { el } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { createHelpBacks, createHelpFaces } from "../../table/help.js";
import { groupDeck } from "../../table/sets.js";

/** @param {Deck} deck @returns {HelpPanel[]} */
export function createHelpPanels(deck) {
  const [first, second] = [...groupDeck(deck).values()].filter((set) => set.length > 1);
  /** @param {number[]} ids @param {"tick" | "cross"} verdict whether to press the button under them */
  const createExample = (ids, verdict) =>
    el(
      ".snap-example",
      createHelpFaces(deck, ids, 1),
      el(`p.${verdict}`, createIcon(verdict), createFittedText(translate("snapCall"), "display")),
    );
  return [
    [createFan([createCardBack(deck), createDeckCard(deck, first[0])], 0.6), translate("snapHelpWatch")],
    [createExample(first.slice(0, 2), "tick"), translate("snapHelpMatch")],
    [createExample([first[0], second[0]], "cross"), translate("snapHelpWrong")],
    [createHelpBacks(deck, 7), translate("snapHelpWin")],
  ];
}
