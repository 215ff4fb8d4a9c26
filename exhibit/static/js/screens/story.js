/** An object's story, in chapters. Long text flows onto further pages. */

/** @import {Exhibit, Fact, Go, Pack} from "../types.js" */

import { announce, getText } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { speak } from "../accessibility/speech.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import {
  createClothScreen,
  createHeading,
  createHomeButton,
  createPhoneButton,
  isGame,
} from "../components/layout.js";
import { PagedText } from "../components/paged_text.js";
import { Pager } from "../components/pager.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText, observeSize } from "../core/sizing.js";

/** @param {Exhibit} exhibit @param {Pack} pack @param {Go | null} go null in a preview, which leads nowhere */
export function drawStory(exhibit, { story }, go) {
  const pictures = el(".story-pictures");
  const title = el("h2.told");
  const reader = new PagedText("story");
  let current = 0;
  const pager = new Pager(turnPage, (by) => turnToChapter((current + by + story.length) % story.length));
  const tabs = story.map((chapter, index) => createButton(chapter.title, null, () => turnToChapter(index)));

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
    const chapter = story[(current = index)];
    tabs.forEach((tab, place) => (tab.ariaPressed = String(place === index)));
    const cards = chapter.pictures.filter(Boolean).map((picture) => createCard({ title: "", picture }, 700));
    setChildren(pictures, createFan(cards, 0.42));
    setChildren(title, createFittedText(chapter.title, "display"));
    reader.setContent(...chapter.facts.flatMap(createFactBlocks));
    showPage(0);
  }

  /** @param {number} index */
  function turnToChapter(index) {
    showChapter(index);
    announce(getText(title) + getText(reader.text));
  }

  showChapter(0);
  reader.text.classList.add("told");
  observeSize(reader.element, () => showPage(pager.page));
  const paper = el("article.story-paper", title, reader.element);
  if (go && isAdapted()) {
    const screen = createClothScreen(".reading", exhibit.colour);
    const note = exhibit.isReconstruction && el("p.reconstruction", translate("reconstruction"));
    const about = el(".story-about", el("h1", exhibit.title), note, !preferences.largeText && pictures);
    const bar = [createHomeButton(go.home), createOnwardButton(exhibit, go), pager.element];
    return fillAdaptedLayout(screen, { picture: el(".story-spread", about, paper), bar });
  }
  paper.append(el(".story-keys", createPhoneButton(exhibit), pager.element));
  return createClothScreen(
    ".story",
    exhibit.colour,
    createHeading(exhibit.title, exhibit.isReconstruction ? translate("reconstruction") : translate("story")),
    pictures,
    el("nav.story-tabs", ...tabs),
    paper,
    el("footer", go && createHomeButton(go.home)),
    el(".story-play", go && createOnwardButton(exhibit, go)),
  );
}

/** @param {Exhibit} exhibit @param {Go} go */
function createOnwardButton(exhibit, go) {
  if (isGame(exhibit)) return createButton(translate("play"), "play", () => go.setUp(exhibit), ".gold");
  return (
    exhibit.cover.length > 0 && createButton(translate("lookCloser"), "lens", () => go.pack(exhibit), ".gold")
  );
}

/** @param {Fact} fact */
function createFactBlocks({ label, paragraphs, supplied }) {
  const name = el("h3", label, supplied && el("small", translate("supplied")));
  return [name, ...paragraphs.map((paragraph) => el("p", paragraph))];
}
