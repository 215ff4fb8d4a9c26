/** @import {Exhibit, Fact, Go, Pack} from "../types.js" */
/** A pack's story, in chapters. Long text flows onto further pages. */

import { el, fill, styled } from "../core/dom.js";
import { fitted, whenSized } from "../core/fit.js";
import { words } from "../core/settings.js";
import { card, fan } from "../parts/cards.js";
import { clothScreen, heading, homeKey, isGame, phoneKey } from "../parts/furniture.js";
import { key } from "../parts/keys.js";
import { Pager } from "../parts/pager.js";

/** @param {Exhibit} game @param {Pack} pack @param {Go | null} go null in a preview, which leads nowhere */
export function storyScreen(game, { story }, go) {
  const pictures = el(".story-pictures");
  const title = el("h2");
  const text = el(".story-text");
  let current = 0;
  const pager = new Pager(showPage, (by) => showChapter((current + by + story.length) % story.length));
  const tabs = story.map((chapter, index) => key(chapter.title, null, () => showChapter(index)));

  /** The text runs into columns one window wide; a page is one of them. @param {number} page */
  function showPage(page) {
    const pages = Math.max(1, Math.round(text.scrollWidth / (text.clientWidth || Infinity)));
    pager.show(Math.min(page, pages - 1), pages);
    styled(text, { page: pager.page });
  }

  /** @param {number} index */
  function showChapter(index) {
    const chapter = story[(current = index)];
    tabs.forEach((tab, place) => (tab.ariaPressed = String(place === index)));
    const cards = chapter.pictures.filter(Boolean).map((picture) => card({ title: "", picture }, 700));
    fill(pictures, fan(cards, 0.42));
    fill(title, fitted(chapter.title, "display"));
    fill(text, ...chapter.facts.flatMap(paragraphs));
    showPage(0);
  }

  showChapter(0);
  return clothScreen(
    ".story",
    game.colour,
    heading(game.title, game.isReconstruction ? words("reconstruction") : words("story")),
    pictures,
    el(
      "article.story-paper",
      title,
      whenSized(el(".story-window", text), () => showPage(pager.page)),
      el(".story-keys", phoneKey(game), pager.element),
    ),
    el("nav.story-tabs", ...tabs),
    el("footer", go && homeKey(go.home)),
    el(".story-play", go && onwardKey(game, go)),
  );
}

/** @param {Exhibit} exhibit @param {Go} go */
function onwardKey(exhibit, go) {
  if (isGame(exhibit)) return key(words("play"), "play", () => go.setUp(exhibit), ".gold");
  return exhibit.cover.length > 0 && key(words("lookCloser"), null, () => go.pack(exhibit), ".gold");
}

/** @param {Fact} fact */
function paragraphs({ label, paragraphs, supplied }) {
  const name = el("h3", label, supplied && el("small", words("supplied")));
  return [name, ...paragraphs.map((paragraph) => el("p", paragraph))];
}
