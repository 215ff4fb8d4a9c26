/** @import {Exhibit, Go, Menu} from "../types.js" */
/** The home screen, and the games that do not fit on it. */

import { introduce } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { el, fill, styled } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { adapt } from "../components/adapted_layout.js";
import { card, fan } from "../components/cards.js";
import { clothScreen, homeKey, isGame, museumMark } from "../components/layout.js";
import { button, key } from "../components/buttons.js";
import { Pager } from "../components/pager.js";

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
  if (isAdapted())
    return adaptedHome(menu, [...new Set([...games, ...menu.games, ...objects])], invitation, go);
  return el(
    "main.screen.home",
    el(".bunting"),
    el("header", el("h1", fitted(menu.welcome, "display")), el("p", fitted(invitation))),
    el(".panels", ...shown.map((game) => panel(game, go))),
    el(
      "footer",
      collectionKey(),
      museumMark(menu),
      el("p", menu.notice),
      moreKey(words("moreObjects"), "lens", objects),
      moreKey(words("moreGames"), "cards", menu.games),
    ),
  );
}

/** @param {string} title @param {Exhibit[]} games @param {Go} go */
export function moreScreen(title, games, go) {
  if (isAdapted()) {
    const choices = exhibitKeys(games, go);
    return adapt(el("main.screen.home"), { text: [el("h1", title)], choices, bar: [homeKey(go.home)] });
  }
  const perPage = stage.dataset.layout === "phone" ? 3 : 6;
  const panels = el(".panels.small");
  const pager = new Pager((page) => {
    showPage(page);
    introduce(panels);
  });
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

/** Every game and object in one list. @param {Menu} menu @param {Exhibit[]} all @param {string} invitation @param {Go} go */
function adaptedHome(menu, all, invitation, go) {
  return adapt(el("main.screen.home"), {
    picture: !preferences.largeText && all.length > 0 && cover(all[0], 0.9),
    text: [
      el("h1", menu.welcome),
      el("p", invitation),
      el("p.small-print", menu.museum.name),
      el("p.small-print", menu.notice),
    ],
    choices: exhibitKeys(all, go),
    bar: [collectionKey()],
  });
}

/** @param {Exhibit[]} exhibits @param {Go} go */
function exhibitKeys(exhibits, go) {
  return exhibits.map((each) =>
    button(
      ".key.exhibit-key",
      () => go.about(each),
      each.cover.length > 0 && cover(each, 0.3),
      el("span", each.title),
    ),
  );
}

/** A panel of the home screen, as an adapted screen of its own. @param {Exhibit} exhibit @param {Go} go */
export function aboutScreen(exhibit, go) {
  const screen = clothScreen("", exhibit.colour);
  return adapt(screen, {
    picture: cover(exhibit, 0.7),
    text: [el("h1", exhibit.title), el("p", exhibit.tagline), reconstructionNote(exhibit)],
    choices: keysFor(exhibit, go),
    bar: [homeKey(go.home)],
  });
}

/** @param {Exhibit} exhibit @param {Go} go */
function panel(exhibit, go) {
  const keys = keysFor(exhibit, go);
  const element = el(
    "section.panel.cloth.rays",
    onTap(cover(exhibit, 0.98), () => keys[0].click()),
    el("h2", fitted(exhibit.title, "display")),
    el("p.tagline", exhibit.tagline),
    reconstructionNote(exhibit),
    el(isGame(exhibit) ? ".panel-keys" : ".panel-keys.unplayed", ...keys),
  );
  element.ariaLabel = exhibit.title;
  return styled(element, { cloth: exhibit.colour });
}

/** @param {Exhibit} exhibit @param {Go} go */
function keysFor(exhibit, go) {
  const play = isGame(exhibit) && key(words("play"), "play", () => go.setUp(exhibit), ".gold.tall.play-key");
  const look = exhibit.hasCards ? words("look") : words("lookCloser");
  const others = settings.atKiosk
    ? [
        (exhibit.hasCards || exhibit.cover.length > 0) && key(look, "cards", () => go.pack(exhibit)),
        key(words("story"), "book", () => go.story(exhibit)),
      ]
    : [key(look, "cards", () => location.assign(exhibit.page), ".tall")];
  return [play, ...others].filter((each) => each !== false);
}

/** @param {Exhibit} exhibit @param {number} spread */
function cover(exhibit, spread) {
  const element = fan(
    exhibit.cover.map((part) => card(part)),
    spread,
  );
  return Object.assign(element, { ariaHidden: "true" });
}

/** @param {Exhibit} exhibit */
function reconstructionNote({ isReconstruction }) {
  return isReconstruction && el("p.reconstruction", words("reconstruction"));
}

function collectionKey() {
  return !settings.atKiosk && key(words("collection"), "back", () => location.assign(settings.collection));
}
