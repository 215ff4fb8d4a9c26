/** The lobby, shown while invited players join. */

/** @import {Deck, TableState} from "../types.js" */
/** @import {TableConnection} from "./connection.js" */

import { isAdapted } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createHeading, createQrCode } from "../components/layout.js";
import { createPortrait } from "../components/portraits.js";
import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";

/** @param {Deck} deck @param {TableState} state @param {TableConnection} connection @param {HTMLElement} leaveButton */
export function createLobby(deck, { seats, you, isHost, invitation }, connection, leaveButton) {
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
        createPortrait(character, state === "joined" ? "glad" : "calm"),
        el("strong", createFittedText(name, "display")),
        el("small", createFittedText(translate(number === you ? "you" : state))),
      );
    });
  const startButton = createButton(translate("startNow"), "play", () => connection.post("start"), ".gold");
  startButton.disabled = !seats.some((seat) => seat.isPerson && !seat.isOpen);
  const head = createHeading(
    deck.title,
    translate(isHost ? (settings.atKiosk ? "scanToJoin" : "sendLink") : "waitForOthers"),
  );
  const seated = el(".sitters.told", ...sitters);
  const youAre = !isHost && el("h2.told", translate("youAre", { name: seats[you ?? 0].name }));
  const code = isHost && createQrCode(connection.qrCodeUrl, translate("codeAlt"));
  const urlText = el("p.address", invitation);
  const copy = isHost && !settings.atKiosk && createCopyButton(urlText);
  const note = isHost && settings.atKiosk && el("p", translate("scanNote"));
  head.classList.add("told");
  if (isAdapted()) {
    return fillAdaptedLayout(el(".lobby.cloth.rays"), {
      picture: code,
      text: [head, youAre, seated, note, isHost && urlText],
      choices: [copy, isHost && startButton],
      bar: [leaveButton],
    });
  }
  return el(
    ".lobby.cloth.rays",
    head,
    seated,
    el(".invitation", youAre, code, isHost && el(".invitation-words", copy, note, urlText)),
    el("footer", leaveButton, isHost && startButton),
  );
}

/** @param {HTMLElement} urlText */
function createCopyButton(urlText) {
  const copy = createButton(translate("copyLink"), "people", async () => {
    getSelection()?.selectAllChildren(urlText);
    // A page served over plain HTTP has no clipboard, so there the link is only selected.
    const copied = await navigator.clipboard?.writeText(urlText.textContent ?? "").then(
      () => true,
      () => false,
    );
    if (copied) copy.lastElementChild?.replaceChildren(translate("copied"));
  });
  return copy;
}
