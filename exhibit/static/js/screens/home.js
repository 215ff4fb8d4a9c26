/** The home screen, and the games that do not fit on it. */

/** @import {Exhibit, Menu} from "../types.js" */
/** @import {KioskRouter, ScreenContext} from "./index.js" */

import { isUsingKeys } from "../accessibility/focus.js";
import { introduce } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createBareButton, createButton } from "../components/buttons.js";
import { createCard, createFan } from "../components/cards.js";
import { createClothScreen, createMuseumMark, createParentButton, isGame } from "../components/layout.js";
import { Pager } from "../components/pager.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedText } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { clearEntryUrl, leaveTable } from "../table/session.js";
import { fetchMenu } from "./loaders.js";

const PANELS_AT_HOME = 2;

/** Fetch the menu, and give up any seat at a table. */
export async function loadHome() {
  const menu = await fetchMenu();
  leaveTable();
  clearEntryUrl();
  return menu;
}

/** @param {Menu} menu @param {ScreenContext} context */
export function drawHome(menu, { router }) {
  const screen = createHome(menu, router);
  // A redraw would lose the place of someone who is listening, as anyone online may be.
  const mayRedraw = () => settings.isUnattended && !screen.inert && !isUsingKeys() && !preferences.readAloud;
  screen.addEventListener("replyChanged", () => mayRedraw() && router.open("home"));
  return screen;
}

/** @param {Menu} menu @param {KioskRouter} router */
function createHome(menu, router) {
  const featured = menu.games.filter((game) => game.featured);
  const games = (featured.length ? featured : menu.games).slice(0, PANELS_AT_HOME);
  // Online, objects have their own pages in the collection.
  const objects = settings.atKiosk ? menu.objects : [];
  const shown = [...games, ...objects].slice(0, PANELS_AT_HOME);
  /** @param {string} title @param {"cards" | "lens"} icon @param {Exhibit[]} all */
  const createMoreButton = (title, icon, all) => {
    const others = all.filter((each) => !shown.includes(each));
    return (
      others.length > 0 && createButton(title, icon, () => router.open("more", { title, exhibits: others }))
    );
  };
  const invitation = games.length ? menu.chooseGame : shown.length ? "" : translate("noGames");
  if (isAdapted())
    return createAdaptedHome(menu, [...new Set([...games, ...menu.games, ...objects])], invitation, router);
  return el(
    "main.screen.home",
    el(".bunting"),
    el("header", el("h1", createFittedText(menu.welcome, "display")), el("p", createFittedText(invitation))),
    el(".panels", ...shown.map((game) => createPanel(game, router))),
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

/** @param {{title: string, exhibits: Exhibit[]}} list @param {ScreenContext} context */
export function drawMore({ title, exhibits: games }, { router }) {
  if (isAdapted()) {
    const choices = createExhibitButtons(games, router);
    return fillAdaptedLayout(el("main.screen.home"), {
      text: [el("h1", title)],
      choices,
      bar: [createParentButton(router)],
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
      ...games.slice(page * perPage, (page + 1) * perPage).map((game) => createPanel(game, router)),
    );
    pager.show(page, Math.ceil(games.length / perPage));
  }
  showPage(0);
  return el(
    "main.screen.home.more",
    el(".bunting"),
    el("header", el("h1", title)),
    panels,
    el("footer", createParentButton(router), pager.element),
  );
}

/**
 * Create the home screen as one list of every game and object.
 * @param {Menu} menu
 * @param {Exhibit[]} all
 * @param {string} invitation
 * @param {KioskRouter} router
 */
function createAdaptedHome(menu, all, invitation, router) {
  return fillAdaptedLayout(el("main.screen.home"), {
    picture: !preferences.largeText && all.length > 0 && createCover(all[0], 0.9),
    text: [
      el("h1", menu.welcome),
      el("p", invitation),
      el("p.small-print", menu.museum.name),
      el("p.small-print", menu.notice),
    ],
    choices: createExhibitButtons(all, router),
    bar: [createCollectionButton()],
  });
}

/** @param {Exhibit[]} exhibits @param {KioskRouter} router */
function createExhibitButtons(exhibits, router) {
  return exhibits.map((each) =>
    createBareButton(
      ".key.exhibit-key",
      () => router.open("about", each),
      each.cover.length > 0 && createCover(each, 0.3),
      el("span", each.title),
    ),
  );
}

/**
 * Draw one panel of the home screen as a screen of its own, for the adapted layout.
 * @param {Exhibit} exhibit
 * @param {ScreenContext} context
 */
export function drawAbout(exhibit, { router }) {
  const screen = createClothScreen("", exhibit.colour);
  return fillAdaptedLayout(screen, {
    picture: createCover(exhibit, 0.7),
    text: [el("h1", exhibit.title), el("p", exhibit.tagline), createReconstructionNote(exhibit)],
    choices: createActionButtons(exhibit, router),
    bar: [createParentButton(router)],
  });
}

/** @param {Exhibit} exhibit @param {KioskRouter} router */
function createPanel(exhibit, router) {
  const buttons = createActionButtons(exhibit, router);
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

/** @param {Exhibit} exhibit @param {KioskRouter} router */
function createActionButtons(exhibit, router) {
  const play =
    isGame(exhibit) &&
    createButton(translate("play"), "play", () => router.open("setUp", exhibit), ".gold.tall.play-key");
  const look = exhibit.hasCards ? translate("look") : translate("lookCloser");
  const others = settings.atKiosk
    ? [
        (exhibit.hasCards || exhibit.cover.length > 0) &&
          createButton(look, "cards", () => router.open("pack", exhibit)),
        createButton(translate("story"), "book", () => router.open("label", exhibit)),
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
