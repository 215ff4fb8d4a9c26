/** The set-up screen's three large buttons, which show in pictures who plays and on what. */

/** @import {Game} from "../types.js" */

import { createBareButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";

/** @typedef {"alone" | "together" | "apart"} Company */

/** @param {Company} company @param {Game} game @param {number} persons @param {() => void} deal */
export function createCompanyButton(company, game, persons, deal) {
  const [name, note] = describeCompany(company, game);
  const element = createBareButton(
    company === "alone" ? ".key.company.gold" : ".key.company",
    deal,
    createPicture(company, game, persons),
    el("span.company-words", el("strong", createFittedText(name)), el("small", createFittedText(note))),
  );
  element.dataset.choice = company;
  return element;
}

/** @param {Company} company @param {Game} game */
function describeCompany(company, { fewestSeats }) {
  if (company === "alone")
    return [translate("justMe"), translate(fewestSeats > 1 ? "withComputer" : "onMyOwn")];
  if (company === "together") return [translate("together"), translate("togetherNote")];
  return [translate("onOurPhones"), translate(settings.atKiosk ? "byCode" : "byLink")];
}

/** Faces behind one screen, or each behind a phone. @param {Company} company @param {Game} game @param {number} persons */
function createPicture(company, { cover }, persons) {
  const faces = settings.characters
    .slice(0, persons)
    .map(({ character }) => createPortrait(character, "glad"));
  /** @param {string} kind @param {Game["cover"]} cards */
  const createDevice = (kind, cards) =>
    el(`span.device.${kind}`, createFan(cards.map((card) => createCard(card))));
  const devices =
    company === "apart"
      ? faces.map((_, place) => createDevice("handset", cover.slice(place % cover.length).slice(0, 1)))
      : [createDevice("monitor", cover)];
  const picture = el("span.company-picture", el("span.faces", ...faces), el("span.devices", ...devices));
  picture.ariaHidden = "true";
  return setCssVariables(picture, { persons });
}
