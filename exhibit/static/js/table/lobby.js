/** @import {Deck, Reply} from "../types.js" */
/** @import {TableLink} from "./link.js" */
/** Waiting for the people who were invited. */

import { el, image } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { settings, words } from "../core/settings.js";
import { portrait } from "../parts/faces.js";
import { heading, homeKey } from "../parts/furniture.js";
import { key } from "../parts/keys.js";

/** @param {Deck} deck @param {Reply} reply @param {TableLink} link @param {() => void} home */
export function lobby(deck, { seats, you, isHost, invitation }, link, home) {
  const order = settings.characters.map(({ character }) =>
    seats.findIndex((seat) => seat.character === character),
  );
  const sitters = order
    .filter((number) => number >= 0)
    .map((number) => {
      const { character, name, isOpen, isPerson } = seats[number];
      const state = isOpen ? "waiting" : isPerson ? "joined" : "computer";
      return el(
        `.sitter.${state}`,
        portrait(character, state === "joined" ? "glad" : "calm"),
        el("strong", fitted(name, "display")),
        el("small", fitted(words(number === you ? "you" : state))),
      );
    });
  const startKey = key(words("startNow"), "play", () => link.post("start"), ".gold");
  startKey.disabled = !seats.some((seat) => seat.isPerson && !seat.isOpen);
  return el(
    ".lobby.cloth.rays",
    heading(deck.title, words(isHost ? (settings.atKiosk ? "scanToJoin" : "sendLink") : "waitForOthers")),
    el(".sitters", ...sitters),
    isHost
      ? invite(invitation ?? "", link)
      : el(".invitation", el("h2", words("youAre", { name: seats[you ?? 0].name }))),
    el("footer", homeKey(home), isHost && startKey),
  );
}

/** @param {string} address @param {TableLink} link */
function invite(address, link) {
  const code = image(link.invitationCode, words("codeAlt"));
  const written = el("p.address", address);
  const copy = key(words("copyLink"), "people", async () => {
    getSelection()?.selectAllChildren(written);
    // A page served over plain HTTP has no clipboard, so there the link is only selected.
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    if (copied) copy.lastElementChild?.replaceChildren(words("copied"));
  });
  const how = settings.atKiosk ? el("p", words("scanNote")) : copy;
  return el(".invitation", code, el(".invitation-words", how, written));
}
