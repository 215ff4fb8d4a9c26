/** @import {Deck} from "../types.js" */
/** How to play, in pictures made from the deck in use. */

import { el, times } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { settings, words } from "../core/settings.js";
import { cardBack, cardIn, fan } from "../components/cards.js";
import { openDialog } from "../components/dialog.js";
import { portrait } from "../components/portraits.js";
import { key } from "../components/buttons.js";
import { bySet } from "./hand.js";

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
  return openDialog(".help", words("howToPlay"), (close) => ({
    text: [el("p.help-tagline", deck.tagline), el("ol", ...panels)],
    choices: [key(words("gotIt"), "tick", close, ".gold")],
  }));
}

/** @param {Deck} deck @param {number[]} ids @param {number} spread */
function faces(deck, ids, spread) {
  return fan(
    ids.map((id) => cardIn(deck, id)),
    spread,
  );
}

/** @param {Deck} deck @param {number} count */
function backs(deck, count) {
  return fan(
    times(count, () => cardBack(deck)),
    0.35,
  );
}

/** @param {string} speech */
function saying(speech, who = 1) {
  const bubble = el(".speech", el("p.bubble", fitted(speech, "display")));
  return el(".speaker", bubble, portrait(settings.characters[who].character, "glad"));
}

/** @param {Deck} deck @returns {[HTMLElement, string][]} */
function drawingPanels(deck) {
  const sets = bySet(deck, [...deck.cards.keys()]);
  const pair = [...sets.values()].find((set) => set.length > 1) ?? [];
  const odd = sets.get(deck.oddSet ?? 0) ?? [];
  const offered = backs(deck, 4);
  offered.children[2].classList.add("picked");
  return [
    [offered, words("helpTake")],
    [faces(deck, pair.slice(0, 2), 0.9), words("helpPair")],
    [saying(words("safe")), words("helpSafe")],
    [faces(deck, odd, 0.4), words("helpOdd", { card: deck.oddName })],
  ];
}

/** @param {Deck} deck @returns {[HTMLElement, string][]} */
function askingPanels(deck) {
  const [family] = bySet(deck, [...deck.cards.keys()]).values();
  return [
    [faces(deck, family, 0.3), words("helpCollect")],
    [saying(words("please", { what: deck.cards[family[0]].title }), 0), words("helpAsk")],
    [saying(words("notAtHome")), words("helpRefused")],
    [backs(deck, 4), words("helpPartTwo")],
  ];
}
