/** @import {Exhibit, Go, Menu} from "../types.js" */
/** The home screen, and the games that do not fit on it. */

import { el, fill, styled } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { card, fan } from "../parts/cards.js";
import { homeKey, isGame, museumMark } from "../parts/furniture.js";
import { key } from "../parts/keys.js";
import { Pager } from "../parts/pager.js";

const PANELS_AT_HOME = 2;

/** @param {Menu} menu @param {Go} go */
export function homeScreen(menu, go) {
  const featured = menu.games.filter((game) => game.featured);
  const games = (featured.length ? featured : menu.games).slice(0, PANELS_AT_HOME);
  // Online, objects have their own pages in the collection.
  const objects = settings.atKiosk ? menu.objects : [];
  const shown = [...games, ...objects].slice(0, PANELS_AT_HOME);
  /** @param {string} title @param {"cards" | "lens"} symbol @param {Exhibit[]} all */
  const moreKey = (title, symbol, all) => {
    const others = all.filter((each) => !shown.includes(each));
    return others.length > 0 && key(title, symbol, () => go.more(title, others));
  };
  const invitation = games.length ? menu.chooseGame : shown.length ? "" : words("noGames");
  return el(
    "main.screen.home",
    el(".bunting"),
    el("header", el("h1", fitted(menu.welcome, "display")), el("p", fitted(invitation))),
    el(".panels", ...shown.map((game) => panel(game, go))),
    el(
      "footer",
      !settings.atKiosk && key(words("collection"), "back", () => location.assign(settings.collection)),
      museumMark(menu),
      el("p", menu.notice),
      moreKey(words("moreObjects"), "lens", objects),
      moreKey(words("moreGames"), "cards", menu.games),
    ),
  );
}

/** @param {string} title @param {Exhibit[]} games @param {Go} go */
export function moreScreen(title, games, go) {
  const perPage = stage.dataset.layout === "phone" ? 3 : 6;
  const panels = el(".panels.small");
  const pager = new Pager(showPage);
  /** @param {number} page */
  function showPage(page) {
    fill(panels, ...games.slice(page * perPage, (page + 1) * perPage).map((game) => panel(game, go)));
    pager.show(page, Math.ceil(games.length / perPage));
  }
  showPage(0);
  return el(
    "main.screen.home.more",
    el(".bunting"),
    el("header", el("h1", title)),
    panels,
    el("footer", homeKey(go.home), pager.element),
  );
}

/** @param {Exhibit} game @param {Go} go */
function panel(game, go) {
  const hasParts = game.hasCards || game.cover.length > 0;
  const look = game.hasCards ? words("look") : words("lookCloser");
  const keys = settings.atKiosk
    ? [hasParts && key(look, "cards", () => go.pack(game)), key(words("story"), "book", () => go.story(game))]
    : [key(look, "cards", () => location.assign(game.page), ".tall")];
  const element = el(
    "section.panel.cloth.rays",
    onTap(
      fan(
        game.cover.map((part) => card(part)),
        0.98,
      ),
      () => (isGame(game) ? go.setUp(game) : hasParts ? go.pack(game) : go.story(game)),
    ),
    el("h2", fitted(game.title, "display")),
    el("p.tagline", game.tagline),
    game.isReconstruction && el("p.reconstruction", words("reconstruction")),
    el(
      isGame(game) ? ".panel-keys" : ".panel-keys.unplayed",
      isGame(game) && key(words("play"), "play", () => go.setUp(game), ".gold.tall.play-key"),
      ...keys,
    ),
  );
  element.ariaLabel = game.title;
  return styled(element, { cloth: game.colour });
}
