/** An object's label, in chapters. Long text flows onto further pages. */

/** @import {Exhibit, Fact, Pack} from "../types.js" */
/** @import {KioskRouter, ScreenContext} from "./index.js" */

import { announce, getText } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { speak } from "../accessibility/speech.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createCard, createFan, listPictureUrls } from "../components/cards.js";
import {
  createClothScreen,
  createHeading,
  createParentButton,
  createPhoneButton,
  describeStandIns,
  isGame,
} from "../components/layout.js";
import { PagedText } from "../components/paged_text.js";
import { Pager } from "../components/pager.js";
import { el, setChildren } from "../core/dom.js";
import { changeWhenLoaded, preloadInBackground } from "../core/image_cache.js";
import { translate } from "../core/messages.js";
import { wrapIndex } from "../core/paging.js";
import { createFittedText, observeSize } from "../core/sizing.js";
import { leaveIfWithdrawn } from "./loaders.js";
import { startGame } from "./start_game.js";

const PICTURE_HEIGHT = 700;

/** @param {Pack["chapters"]} chapters */
export function listChapterUrls(chapters) {
  return chapters.flatMap((chapter) => listPictureUrls(chapter.pictures, PICTURE_HEIGHT));
}

/** @param {{exhibit: Exhibit, pack: Pack}} data @param {ScreenContext | null} context null in a curator's preview */
export function drawLabel({ exhibit, pack: { chapters } }, context) {
  const router = context?.router;
  if (context) leaveIfWithdrawn(exhibit, context);
  const pictures = el(".label-pictures");
  const title = el("h2.told");
  const reader = new PagedText("label");
  let current = 0;
  const pager = new Pager(turnPage, (by) => turnToChapter(wrapIndex(current + by, chapters.length)));
  const tabs = chapters.map((chapter, index) =>
    createButton(chapter.title, null, () => turnToChapter(index)),
  );

  /** @param {number} page */
  function showPage(page) {
    reader.show(page);
    pager.show(reader.page, reader.pages);
  }

  /** @param {number} page */
  function turnPage(page) {
    showPage(page);
    speak(reader.listRemainingBlocks().map(getText).join("\n"));
  }

  /** @param {number} index */
  function showChapter(index) {
    const chapter = chapters[(current = index)];
    tabs.forEach((tab, place) => (tab.ariaPressed = String(place === index)));
    const cards = chapter.pictures
      .filter(Boolean)
      .map((picture) => createCard({ title: "", picture }, PICTURE_HEIGHT));
    const notice = !exhibit.isReconstruction && describeStandIns(chapter.pictures);
    setChildren(pictures, createFan(cards, 0.42), notice && el("p.stand-in-note", notice));
    setChildren(title, createFittedText(chapter.title, "display"));
    reader.setContent(...chapter.facts.flatMap(createFactBlocks));
    showPage(0);
  }

  /** @param {number} index */
  function turnToChapter(index) {
    changeWhenLoaded(listChapterUrls([chapters[index]]), context?.signal, () => {
      showChapter(index);
      announce(getText(title) + getText(reader.text));
    });
  }

  showChapter(0);
  preloadInBackground(listChapterUrls(chapters), context?.signal);
  reader.text.classList.add("told");
  observeSize(reader.element, () => showPage(pager.page));
  const paper = el("article.label-paper", title, reader.element);
  if (router && isAdapted()) {
    const screen = createClothScreen(".reading", exhibit.colour);
    const note = exhibit.isReconstruction && el("p.reconstruction", translate("reconstruction"));
    const about = el(".label-about", el("h1", exhibit.title), note, !preferences.largeText && pictures);
    const bar = [createParentButton(router), createOnwardButton(exhibit, router), pager.element];
    return fillAdaptedLayout(screen, { picture: el(".label-spread", about, paper), bar });
  }
  paper.append(el(".label-keys", createPhoneButton(exhibit), pager.element));
  const about = exhibit.hasCards ? "aboutPack" : "aboutObject";
  return createClothScreen(
    ".label",
    exhibit.colour,
    createHeading(exhibit.title, translate(exhibit.isReconstruction ? "reconstruction" : about)),
    pictures,
    el("nav.label-tabs", ...tabs),
    paper,
    el("footer", router && createParentButton(router)),
    el(".label-play", router && createOnwardButton(exhibit, router)),
  );
}

/** @param {Exhibit} exhibit @param {KioskRouter} router */
function createOnwardButton(exhibit, router) {
  if (isGame(exhibit))
    return createButton(translate("play"), "play", () => startGame(exhibit, router), ".gold");
  return (
    exhibit.cover.length > 0 &&
    createButton(translate("lookCloser"), "lens", () => router.open("pack", exhibit), ".gold")
  );
}

/** @param {Fact} fact */
function createFactBlocks({ label, paragraphs }) {
  return [label && el("h3", label), ...paragraphs.map((paragraph) => el("p", paragraph))];
}
