/** @import {Deck, Reply} from "../types.js" */
/** @import {TableLink} from "./connection.js" */
/** Waiting for the people who were invited. */

import { isAdapted } from "../accessibility/preferences.js";
import { el } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { settings, words } from "../core/settings.js";
import { adapt } from "../components/adapted_layout.js";
import { portrait } from "../components/portraits.js";
import { heading, homeKey, qrCode } from "../components/layout.js";
import { key } from "../components/buttons.js";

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
  const head = heading(
    deck.title,
    words(isHost ? (settings.atKiosk ? "scanToJoin" : "sendLink") : "waitForOthers"),
  );
  const seated = el(".sitters.told", ...sitters);
  const youAre = !isHost && el("h2.told", words("youAre", { name: seats[you ?? 0].name }));
  const code = isHost && qrCode(link.invitationCode, words("codeAlt"));
  const written = el("p.address", invitation);
  const copy = isHost && !settings.atKiosk && copyKey(written);
  const note = isHost && settings.atKiosk && el("p", words("scanNote"));
  head.classList.add("told");
  if (isAdapted()) {
    return adapt(el(".lobby.cloth.rays"), {
      picture: code,
      text: [head, youAre, seated, note, isHost && written],
      choices: [copy, isHost && startKey],
      bar: [homeKey(home)],
    });
  }
  return el(
    ".lobby.cloth.rays",
    head,
    seated,
    el(".invitation", youAre, code, isHost && el(".invitation-words", copy, note, written)),
    el("footer", homeKey(home), isHost && startKey),
  );
}

/** @param {HTMLElement} written */
function copyKey(written) {
  const copy = key(words("copyLink"), "people", async () => {
    getSelection()?.selectAllChildren(written);
    // A page served over plain HTTP has no clipboard, so there the link is only selected.
    const copied = await navigator.clipboard?.writeText(written.textContent ?? "").then(
      () => true,
      () => false,
    );
    if (copied) copy.lastElementChild?.replaceChildren(words("copied"));
  });
  return copy;
}
