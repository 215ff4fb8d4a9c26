/** @import {Game, Go, Menu} from "../types.js" */
/** The home screen, and the games that do not fit on it. */

import { el, fill, styled } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { card, fan } from "../parts/cards.js";
import { homeKey } from "../parts/furniture.js";
import { key } from "../parts/keys.js";
import { Pager } from "../parts/pager.js";

const PANELS_AT_HOME = 2;

/** @param {Menu} menu @param {Go} go */
export function homeScreen(menu, go) {
  const featured = menu.games.filter((game) => game.featured);
  const shown = (featured.length ? featured : menu.games).slice(0, PANELS_AT_HOME);
  const others = menu.games.filter((game) => !shown.includes(game));
  return el(
    "main.screen.home",
    el(".bunting"),
    el("header", el("h1", words("welcome")), el("p", words(shown.length ? "chooseGame" : "noGames"))),
    el(".panels", ...shown.map((game) => panel(game, go))),
    el(
      "footer",
      !settings.atKiosk && key(words("collection"), "back", () => location.assign(settings.collection)),
      el("p", menu.notice),
      others.length > 0 && key(words("moreGames"), "cards", () => go.moreGames(others)),
    ),
  );
}

/** @param {Game[]} games @param {Go} go */
export function moreGamesScreen(games, go) {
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
    el("header", el("h1", words("moreGames"))),
    panels,
    el("footer", homeKey(go.home), pager.element),
  );
}

/** @param {Game} game @param {Go} go */
function panel(game, go) {
  const keys = settings.atKiosk
    ? [key(words("look"), "cards", () => go.pack(game)), key(words("story"), "book", () => go.story(game))]
    : [key(words("look"), "cards", () => location.assign(game.page), ".tall")];
  const element = el(
    "section.panel.cloth.rays",
    onTap(
      fan(
        game.cover.map((part) => card(part)),
        0.98,
      ),
      () => go.setUp(game),
    ),
    el("h2", fitted(game.title, "display")),
    el("p.tagline", game.tagline),
    game.isReconstruction && el("p.reconstruction", words("reconstruction")),
    el(
      ".panel-keys",
      key(words("play"), "play", () => go.setUp(game), ".gold.tall.play-key"),
      ...keys,
    ),
  );
  element.ariaLabel = game.title;
  return styled(element, { cloth: game.colour });
}
