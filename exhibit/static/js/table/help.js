/** The "How to play" dialog, and pieces for the pictures that a rule set makes for it from the deck in use. */

/** @import {RuleSet} from "../rules/types.js" */
/** @import {Deck} from "../types.js" */
/** @import {Board} from "./board.js" */

import { createButton } from "../components/buttons.js";
import { createCardBack, createDeckCard, createFan } from "../components/cards.js";
import { openDialog } from "../components/dialog.js";
import { createPortrait } from "../components/portraits.js";
import { el, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";

/** @param {RuleSet} ruleSet @param {Board} board */
export function showHelp(ruleSet, board) {
  const { deck } = board;
  const panels = ruleSet.createHelpPanels(deck, board).map(([picture, text], index) => {
    const number = Object.assign(el("b", String(index + 1)), { ariaHidden: "true" });
    const shown = Object.assign(el(".help-picture", picture), { ariaHidden: "true" });
    return el("li", number, shown, el("p", text));
  });
  return openDialog("help", translate("howToPlay"), (close) => ({
    text: [el("p.help-tagline", deck.tagline), el("ol", ...panels)],
    choices: [createButton(translate("gotIt"), "tick", close, ".gold")],
  }));
}

/** @param {Deck} deck @param {number[]} ids @param {number} spread */
export function createHelpFaces(deck, ids, spread) {
  const cards = ids.map((id) => createDeckCard(deck, id));
  return createFan(cards, spread);
}

/** @param {Deck} deck @param {number} count */
export function createHelpBacks(deck, count) {
  const cards = times(count, () => createCardBack(deck));
  return createFan(cards, 0.35);
}

/** @param {string} speech @param {number} [who] which of the characters says it */
export function createHelpSpeaker(speech, who = 1) {
  const bubble = el(".speech", el("p.bubble", createFittedText(speech, "display")));
  return el(".speaker", bubble, createPortrait(settings.characters[who].character, "glad"));
}
