/** @import {Exhibit, Fact, Go, Pack} from "../types.js" */
/** An object's story, in chapters. Long text flows onto further pages. */

import { announce, textOf } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { speak } from "../accessibility/speech.js";
import { el, fill } from "../core/dom.js";
import { fitted, whenSized } from "../core/sizing.js";
import { words } from "../core/settings.js";
import { adapt } from "../components/adapted_layout.js";
import { card, fan } from "../components/cards.js";
import { clothScreen, heading, homeKey, isGame, phoneKey } from "../components/layout.js";
import { key } from "../components/buttons.js";
import { Pager } from "../components/pager.js";
import { Reader } from "../components/paged_text.js";

/** @param {Exhibit} exhibit @param {Pack} pack @param {Go | null} go null in a preview, which leads nowhere */
export function storyScreen(exhibit, { story }, go) {
  const pictures = el(".story-pictures");
  const title = el("h2.told");
  const reader = new Reader("story");
  let current = 0;
  const pager = new Pager(turnPage, (by) => turnToChapter((current + by + story.length) % story.length));
  const tabs = story.map((chapter, index) => key(chapter.title, null, () => turnToChapter(index)));

  /** @param {number} page */
  function showPage(page) {
    reader.show(page);
    pager.show(reader.page, reader.pages);
  }

  /** @param {number} page */
  function turnPage(page) {
    showPage(page);
    speak(reader.fromHere().map(textOf).join("\n"));
  }

  /** @param {number} index */
  function showChapter(index) {
    const chapter = story[(current = index)];
    tabs.forEach((tab, place) => (tab.ariaPressed = String(place === index)));
    const cards = chapter.pictures.filter(Boolean).map((picture) => card({ title: "", picture }, 700));
    fill(pictures, fan(cards, 0.42));
    fill(title, fitted(chapter.title, "display"));
    reader.fill(...chapter.facts.flatMap(paragraphs));
    showPage(0);
  }

  /** @param {number} index */
  function turnToChapter(index) {
    showChapter(index);
    announce(textOf(title) + textOf(reader.text));
  }

  showChapter(0);
  reader.text.classList.add("told");
  whenSized(reader.element, () => showPage(pager.page));
  const paper = el("article.story-paper", title, reader.element);
  if (go && isAdapted()) {
    const screen = clothScreen(".reading", exhibit.colour);
    const note = exhibit.isReconstruction && el("p.reconstruction", words("reconstruction"));
    const about = el(".story-about", el("h1", exhibit.title), note, !preferences.largeText && pictures);
    const bar = [homeKey(go.home), onwardKey(exhibit, go), pager.element];
    return adapt(screen, { picture: el(".story-spread", about, paper), bar });
  }
  paper.append(el(".story-keys", phoneKey(exhibit), pager.element));
  return clothScreen(
    ".story",
    exhibit.colour,
    heading(exhibit.title, exhibit.isReconstruction ? words("reconstruction") : words("story")),
    pictures,
    el("nav.story-tabs", ...tabs),
    paper,
    el("footer", go && homeKey(go.home)),
    el(".story-play", go && onwardKey(exhibit, go)),
  );
}

/** @param {Exhibit} exhibit @param {Go} go */
function onwardKey(exhibit, go) {
  if (isGame(exhibit)) return key(words("play"), "play", () => go.setUp(exhibit), ".gold");
  return exhibit.cover.length > 0 && key(words("lookCloser"), "lens", () => go.pack(exhibit), ".gold");
}

/** @param {Fact} fact */
function paragraphs({ label, paragraphs, supplied }) {
  const name = el("h3", label, supplied && el("small", words("supplied")));
  return [name, ...paragraphs.map((paragraph) => el("p", paragraph))];
}
