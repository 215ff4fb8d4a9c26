/** The pack screen: one card or side of an object shown large, and the rest to choose from. */

/** @import {Exhibit, Pack, Part} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { announce, getText } from "../accessibility/narration.js";
import { isAdapted } from "../accessibility/preferences.js";
import { fillAdaptedLayout, refreshLayouts } from "../components/adapted_layout.js";
import { createBareButton, createButton } from "../components/buttons.js";
import { createCard, getCardRatio, listPictureUrls } from "../components/cards.js";
import { createClothScreen, createParentButton, createPhoneButton } from "../components/layout.js";
import { Pager } from "../components/pager.js";
import { openZoomDialog } from "../components/zoom_dialog.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import {
  changeWhenLoaded,
  keepImage,
  preloadImage,
  preloadInBackground,
  waitUntilDrawn,
} from "../core/image_cache.js";
import { translate } from "../core/messages.js";
import { wrapIndex } from "../core/paging.js";
import { createFittedGrid, createFittedText } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { countUsage } from "../kiosk/heartbeat.js";
import { leaveIfWithdrawn } from "./loaders.js";

// Whole pairs and whole families fit on a page, and on a row of it.
const PARTS_PER_PAGE = 16;
const LARGE_HEIGHT = 900;

const countPerPage = () => (stage.dataset.layout === "phone" ? PARTS_PER_PAGE / 2 : PARTS_PER_PAGE);

/** @param {Part} [part] */
const listLargeUrls = (part) => listPictureUrls([part?.picture, part?.back], LARGE_HEIGHT);

/** @param {Part[]} parts @param {number} page */
const listOnPage = (parts, page) => parts.slice(page * countPerPage(), (page + 1) * countPerPage());

/** List the pictures that a page opens with. @param {Part[]} parts @param {number} page */
export function listPageUrls(parts, page) {
  const shown = listOnPage(parts, page);
  return [...listLargeUrls(shown[0]), ...listPictureUrls(shown.map((part) => part.picture))];
}

/** @param {{exhibit: Exhibit, pack: Pack}} data @param {ScreenContext} context */
export function drawPack({ exhibit, pack: { parts } }, context) {
  const { router, signal } = context;
  leaveIfWithdrawn(exhibit, context);
  const perPage = countPerPage();
  let chosen = 0;
  const easel = el(".easel");
  const caption = el(".pack-caption.told");
  const choices = el(".pack-choices");
  const pager = new Pager((page) => choose(page * perPage));
  const turnButton = createButton(translate("turnOver"), "turn", turnOver, ".gold.repeats");
  const enlargeButton = createButton(translate("enlarge"), "lens", enlarge);
  const box = parts.findIndex((part) => part.kind === "box");
  const boxButton = box >= 0 && createButton(translate("theBox"), "box", () => choose(box));
  turnButton.hidden = !parts.some((part) => part.back);
  onTap(easel, turnOver);

  function enlarge() {
    const isTurned = easel.firstElementChild?.classList.contains("turned");
    openZoomDialog(parts, chosen, { isTurned, height: LARGE_HEIGHT, onClose: show });
  }

  /** @param {number} index */
  function show(index, isTurned = false) {
    const page = Math.floor(index / perPage);
    const part = parts[(chosen = index)];
    if (page !== pager.page || !choices.firstChild) showPage(page);
    choices.querySelectorAll("button").forEach((each, place) => {
      each.ariaPressed = String(page * perPage + place === index);
    });
    setChildren(easel, createTwoSidedCard(part));
    easel.firstElementChild?.classList.toggle("turned", isTurned && Boolean(part.back));
    turnButton.ariaDisabled = String(!part.back);
    setChildren(
      caption,
      el("p.pack-name", createFittedText(exhibit.title)),
      el("h1", createFittedText(part.title, "display")),
      part.line && el("p.pack-line", part.line),
      el("p.pack-notes", part.notes.join(" ")),
      el("p.unseen", part.picture?.alt),
      el("p.pack-origin", describeOrigin(part)),
    );
    refreshLayouts();
  }

  /** @param {number} index */
  function choose(index) {
    const wanted = wrapIndex(index, parts.length);
    const pictures = listOnPage(parts, Math.floor(wanted / perPage)).map((part) => part.picture);
    changeWhenLoaded(listPictureUrls(pictures), signal, () => {
      show(wanted);
      const { id, kind } = parts[chosen];
      if (id && kind === "card") countUsage("card", id);
      announce([...caption.children].slice(1).map(getText).join(""));
    });
  }

  function turnOver() {
    const { back, title } = parts[chosen];
    const isTurned = back && easel.firstElementChild?.classList.toggle("turned");
    announce(isTurned ? back.alt || translate("theBack") : title);
  }

  /** @param {Part} part */
  function describeOrigin(part) {
    if (exhibit.isReconstruction) return translate("reconstruction");
    return part.picture?.standIn ? translate("standInPicture") : "";
  }

  /** @param {number} page */
  function showPage(page) {
    const first = page * perPage;
    const shown = parts.slice(first, first + perPage);
    const buttons = shown.map((part, place) => {
      const picture = Object.assign(createCard(part), { ariaHidden: "true" });
      const pick = createBareButton(
        ".pick",
        () => choose(first + place),
        picture,
        createFittedText(part.title),
      );
      pick.addEventListener("pointerdown", () => listLargeUrls(part).forEach(preloadImage));
      return pick;
    });
    setChildren(
      choices,
      createFittedGrid(buttons, { shape: 0.57, widest: 0.9, tallest: 262, gap: 12, inFours: true }),
    );
    pager.show(page, Math.ceil(parts.length / perPage));
    // A large picture is slow to decode, so that waits until a finger is on its card.
    waitUntilDrawn().then(() => signal.aborted || shown.flatMap(listLargeUrls).forEach(keepImage));
    preloadInBackground(listPageUrls(parts, page + 1), signal);
  }

  show(0);
  if (isAdapted()) {
    const steps = [
      createButton(translate("previous"), "back", () => choose(chosen - 1), ".repeats"),
      createButton(translate("next"), "next", () => choose(chosen + 1), ".repeats.icon-last"),
    ];
    return fillAdaptedLayout(createClothScreen(".looking", exhibit.colour), {
      picture: easel,
      text: [caption],
      choices: [
        ...(parts.length > 1 ? steps : []),
        !turnButton.hidden && turnButton,
        enlargeButton,
        boxButton,
        createPhoneButton(exhibit),
      ],
      bar: [createParentButton(router)],
    });
  }
  return createClothScreen(
    parts.length > 1 ? ".pack" : ".pack.single",
    exhibit.colour,
    easel,
    caption,
    el(".pack-keys", turnButton, enlargeButton),
    parts.length > 1 && choices,
    pager.element,
    el("footer", createParentButton(router), boxButton, createPhoneButton(exhibit)),
  );
}

/** @param {Part} part */
function createTwoSidedCard(part) {
  const front = createCard(part, LARGE_HEIGHT);
  const back = part.back && createCard({ title: "", picture: part.back }, LARGE_HEIGHT);
  const element = el(`.two-sided.is-${part.kind}`, front, back);
  return setCssVariables(element, { shape: getCardRatio(part.picture) });
}
