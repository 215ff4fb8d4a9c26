/** A story's last page: its sources, and where to go next. */

/** @import {KioskRouter} from "../screens/index.js" */
/** @import {Menu} from "../types.js" */
/** @import {Scene, Story} from "./types.js" */

import { createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { startGame } from "../screens/start_game.js";
import { WHOLE_HEIGHT } from "./picture_view.js";
import { createBlocks } from "./words.js";

/** @param {Story} story @param {Menu | null} menu @param {KioskRouter} [router] @returns {Scene} */
export function createEndingScene(story, menu, router) {
  const cards = story.cover.map((picture) => createCard({ title: "", picture }, WHOLE_HEIGHT));
  const other = menu && findNextStory(story, menu);
  return {
    pictures: [cards.length > 0 && createFan(cards, 0.55)],
    listWords: () => [
      el("h2", translate("theEnd")),
      other && el("p", translate("nextStoryIs", { title: other.title })),
      el(
        ".story-sources",
        Boolean(story.sources) && el("h3", translate("howWeKnow")),
        ...createBlocks(story.sources),
        story.credits.length > 0 && el("p", translate("picturesBy", { credits: story.credits.join("; ") })),
        story.notice && el("p", story.notice),
      ),
    ],
    tools: menu && router ? createOnwardButtons(story, menu, router) : [],
  };
}

/** Return the story after this one on the menu, going round. @param {Story} story @param {Menu} menu */
function findNextStory({ slug }, { stories }) {
  const next = stories[(stories.findIndex((each) => each.slug === slug) + 1) % stories.length];
  return next?.slug === slug ? undefined : next;
}

/** Offer only what this screen's menu does. @param {Story} story @param {Menu} menu @param {KioskRouter} router */
function createOnwardButtons(story, menu, router) {
  /** @template {{object: string}} T @param {T[]} entries */
  const findOwn = (entries) =>
    story.objects.flatMap((slug) => entries.filter((each) => each.object === slug))[0];
  const game = findOwn(menu.games);
  const exhibit = game ?? findOwn(menu.objects.filter((each) => each.cover.length));
  const other = findNextStory(story, menu);
  const play = () => startGame(game, router);
  const look = () => router.open("pack", exhibit);
  return [
    game && createButton(translate("playGame", { title: game.title }), "play", play, ".gold.story-play"),
    exhibit && createButton(translate(exhibit.hasCards ? "look" : "lookCloser"), "cards", look),
    other && createButton(translate("nextStory"), "book", () => router.open("story", other)),
  ].filter((button) => button !== undefined);
}
