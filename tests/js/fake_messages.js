/** Gives the scripts a few of the server's messages. Any other message reads as its own name. */

import "./fake_browser.js";

import { settings } from "../../exhibit/static/js/core/settings.js";

const MESSAGES = {
  cards: "{count} cards",
  cardsNone: "No cards",
  cardsOne: "1 card",
  families: "{count} families",
  familiesNone: "No families",
  familiesOne: "1 family",
  counters: "{count} counters",
  family: "{name} family",
  ofFamily: "{name} family: {cards}",
  tally: "{name}: {tallies}",
  ask: "Ask {name}",
  you: "You",
  youHold: "You have {count} cards.",
  youHoldFamiliesOne: "You have 1 family.",
};

settings.words = new Proxy(MESSAGES, { get: (messages, name) => messages[name] ?? name });
