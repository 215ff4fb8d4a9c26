/** The home screen, and the games that do not fit on it. */

/** @import {Exhibit, Go, Menu} from "../types.js" */

import { introduce } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createBareButton, createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { createClothScreen, createHomeButton, createMuseumMark, isGame } from "../components/layout.js";
import { Pager } from "../components/pager.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";

const PANELS_AT_HOME = 2;

/** @param {Menu} menu @param {Go} go */
export function drawHome(menu, go) {
  const featured = menu.games.filter((game) => game.featured);
  const games = (featured.length ? featured : menu.games).slice(0, PANELS_AT_HOME);
  // Online, objects have their own pages in the collection.
  const objects = settings.atKiosk ? menu.objects : [];
  const shown = [...games, ...objects].slice(0, PANELS_AT_HOME);
  /** @param {string} title @param {"cards" | "lens"} icon @param {Exhibit[]} all */
  const createMoreButton = (title, icon, all) => {
    const others = all.filter((each) => !shown.includes(each));
    return others.length > 0 && createButton(title, icon, () => go.more(title, others));
  };
  const invitation = games.length ? menu.chooseGame : shown.length ? "" : translate("noGames");
  if (isAdapted())
    return drawAdaptedHome(menu, [...new Set([...games, ...menu.games, ...objects])], invitation, go);
  return el(
    "main.screen.home",
    el(".bunting"),
    el("header", el("h1", createFittedText(menu.welcome, "display")), el("p", createFittedText(invitation))),
    el(".panels", ...shown.map((game) => createPanel(game, go))),
    el(
      "footer",
      createCollectionButton(),
      createMuseumMark(menu),
      el("p", menu.notice),
      createMoreButton(translate("moreObjects"), "lens", objects),
      createMoreButton(translate("moreGames"), "cards", menu.games),
    ),
  );
}

/** @param {string} title @param {Exhibit[]} games @param {Go} go */
export function drawMore(title, games, go) {
  if (isAdapted()) {
    const choices = createExhibitButtons(games, go);
    return fillAdaptedLayout(el("main.screen.home"), {
      text: [el("h1", title)],
      choices,
      bar: [createHomeButton(go.home)],
    });
  }
  const perPage = stage.dataset.layout === "phone" ? 3 : 6;
  const panels = el(".panels.small");
  const pager = new Pager((page) => {
    showPage(page);
    introduce(panels);
  });
  /** @param {number} page */
  function showPage(page) {
    setChildren(
      panels,
      ...games.slice(page * perPage, (page + 1) * perPage).map((game) => createPanel(game, go)),
    );
    pager.show(page, Math.ceil(games.length / perPage));
  }
  showPage(0);
  return el(
    "main.screen.home.more",
    el(".bunting"),
    el("header", el("h1", title)),
    panels,
    el("footer", createHomeButton(go.home), pager.element),
  );
}

/**
 * Draw the home screen as one list of every game and object.
 * @param {Menu} menu
 * @param {Exhibit[]} all
 * @param {string} invitation
 * @param {Go} go
 */
function drawAdaptedHome(menu, all, invitation, go) {
  return fillAdaptedLayout(el("main.screen.home"), {
    picture: !preferences.largeText && all.length > 0 && createCover(all[0], 0.9),
    text: [
      el("h1", menu.welcome),
      el("p", invitation),
      el("p.small-print", menu.museum.name),
      el("p.small-print", menu.notice),
    ],
    choices: createExhibitButtons(all, go),
    bar: [createCollectionButton()],
  });
}

/** @param {Exhibit[]} exhibits @param {Go} go */
function createExhibitButtons(exhibits, go) {
  return exhibits.map((each) =>
    createBareButton(
      ".key.exhibit-key",
      () => go.about(each),
      each.cover.length > 0 && createCover(each, 0.3),
      el("span", each.title),
    ),
  );
}

/**
 * Draw one panel of the home screen as a screen of its own, for the adapted layout.
 * @param {Exhibit} exhibit
 * @param {Go} go
 */
export function drawAbout(exhibit, go) {
  const screen = createClothScreen("", exhibit.colour);
  return fillAdaptedLayout(screen, {
    picture: createCover(exhibit, 0.7),
    text: [el("h1", exhibit.title), el("p", exhibit.tagline), createReconstructionNote(exhibit)],
    choices: createActionButtons(exhibit, go),
    bar: [createHomeButton(go.home)],
  });
}

/** @param {Exhibit} exhibit @param {Go} go */
function createPanel(exhibit, go) {
  const buttons = createActionButtons(exhibit, go);
  const element = el(
    "section.panel.cloth.rays",
    onTap(createCover(exhibit, 0.98), () => buttons[0].click()),
    el("h2", createFittedText(exhibit.title, "display")),
    el("p.tagline", exhibit.tagline),
    createReconstructionNote(exhibit),
    el(isGame(exhibit) ? ".panel-keys" : ".panel-keys.unplayed", ...buttons),
  );
  element.ariaLabel = exhibit.title;
  return setCssVariables(element, { cloth: exhibit.colour });
}

/** @param {Exhibit} exhibit @param {Go} go */
function createActionButtons(exhibit, go) {
  const play =
    isGame(exhibit) &&
    createButton(translate("play"), "play", () => go.setUp(exhibit), ".gold.tall.play-key");
  const look = exhibit.hasCards ? translate("look") : translate("lookCloser");
  const others = settings.atKiosk
    ? [
        (exhibit.hasCards || exhibit.cover.length > 0) && createButton(look, "cards", () => go.pack(exhibit)),
        createButton(translate("story"), "book", () => go.story(exhibit)),
      ]
    : [createButton(look, "cards", () => location.assign(exhibit.page), ".tall")];
  return [play, ...others].filter((each) => each !== false);
}

/** @param {Exhibit} exhibit @param {number} spread */
function createCover(exhibit, spread) {
  const element = createFan(
    exhibit.cover.map((part) => createCard(part)),
    spread,
  );
  return Object.assign(element, { ariaHidden: "true" });
}

/** @param {Exhibit} exhibit */
function createReconstructionNote({ isReconstruction }) {
  return isReconstruction && el("p.reconstruction", translate("reconstruction"));
}

function createCollectionButton() {
  return (
    !settings.atKiosk &&
    createButton(translate("collection"), "back", () => location.assign(settings.collection))
  );
}
