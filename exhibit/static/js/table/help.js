/** How to play, in pictures made from the deck in use. */

/** @import {Deck} from "../types.js" */

import { createButton } from "../components/buttons.js";
import { createCardBack, createDeckCard, createFan } from "../components/cards.js";
import { openDialog } from "../components/dialog.js";
import { createPortrait } from "../components/portraits.js";
import { el, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";
import { groupBySet } from "./hand.js";

/** @param {Deck} deck */
export function showHelp(deck) {
  const panels = (deck.ruleSet === "old-maid" ? drawingPanels(deck) : askingPanels(deck)).map(
    ([picture, text], index) => {
      const shown = Object.assign(el(".help-picture", picture), { ariaHidden: "true" });
      return el(
        "li",
        Object.assign(el("b", String(index + 1)), { ariaHidden: "true" }),
        shown,
        el("p", text),
      );
    },
  );
  return openDialog("help", translate("howToPlay"), (close) => ({
    text: [el("p.help-tagline", deck.tagline), el("ol", ...panels)],
    choices: [createButton(translate("gotIt"), "tick", close, ".gold")],
  }));
}

/** @param {Deck} deck @param {number[]} ids @param {number} spread */
function faces(deck, ids, spread) {
  return createFan(
    ids.map((id) => createDeckCard(deck, id)),
    spread,
  );
}

/** @param {Deck} deck @param {number} count */
function backs(deck, count) {
  return createFan(
    times(count, () => createCardBack(deck)),
    0.35,
  );
}

/** @param {string} speech */
function saying(speech, who = 1) {
  const bubble = el(".speech", el("p.bubble", createFittedText(speech, "display")));
  return el(".speaker", bubble, createPortrait(settings.characters[who].character, "glad"));
}

/** @param {Deck} deck @returns {[HTMLElement, string][]} */
function drawingPanels(deck) {
  const sets = groupBySet(deck, [...deck.cards.keys()]);
  const pair = [...sets.values()].find((set) => set.length > 1) ?? [];
  const odd = sets.get(deck.oddSet ?? 0) ?? [];
  const offered = backs(deck, 4);
  offered.children[2].classList.add("picked");
  return [
    [offered, translate("helpTake")],
    [faces(deck, pair.slice(0, 2), 0.9), translate("helpPair")],
    [saying(translate("safe")), translate("helpSafe")],
    [faces(deck, odd, 0.4), translate("helpOdd", { card: deck.oddName })],
  ];
}

/** @param {Deck} deck @returns {[HTMLElement, string][]} */
function askingPanels(deck) {
  const [family] = groupBySet(deck, [...deck.cards.keys()]).values();
  return [
    [faces(deck, family, 0.3), translate("helpCollect")],
    [saying(translate("please", { what: deck.cards[family[0]].title }), 0), translate("helpAsk")],
    [saying(translate("notAtHome")), translate("helpRefused")],
    [backs(deck, 4), translate("helpPartTwo")],
  ];
}
