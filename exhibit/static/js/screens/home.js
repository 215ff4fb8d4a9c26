/** The home screen, and the lists of what does not fit on it. */

/** @import {Menu} from "../types.js" */
/** @import {KioskRouter, ScreenContext} from "./index.js" */
/** @import {Offer} from "./panels.js" */
/** @import {Tile} from "./tiles.js" */

import { isUsingKeys } from "../accessibility/focus.js";
import { introduce } from "../accessibility/narration.js";
import { isAdapted, preferences } from "../accessibility/preferences.js";
import { fillAdaptedLayout } from "../components/adapted_layout.js";
import { createButton } from "../components/buttons.js";
import {
  createClothScreen,
  createMuseumMark,
  createParentButton,
  describeStandIns,
  isGame,
} from "../components/layout.js";
import { Pager } from "../components/pager.js";
import { el, setChildren } from "../core/dom.js";
import { changeWhenLoaded } from "../core/image_cache.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedLines, createFittedText } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { clearEntryUrl, leaveTable } from "../table/session.js";
import { fetchMenu } from "./loaders.js";
import {
  createCover,
  createOfferButton,
  createPanel,
  createReconstructionNote,
  createStripButton,
  describeTile,
  listCoverUrls,
  listTileUrls,
} from "./panels.js";
import { arrangeTiles, listFeatured, listTiles } from "./tiles.js";

const OFFERS_PER_PAGE = 6;

const isPhone = () => stage.dataset.layout === "phone";

/** Fetch the menu, and give up any seat at a table. */
export async function loadHome() {
  const menu = await fetchMenu();
  leaveTable();
  clearEntryUrl();
  return menu;
}

/** @param {Menu} menu */
export function listHomeUrls(menu) {
  return listFeatured(listTiles(menu)).flatMap(listTileUrls);
}

/** @param {Menu} menu @param {ScreenContext} context */
export function drawHome(menu, context) {
  const { router, signal } = context;
  // Online, objects have their own pages in the collection.
  const tiles = listTiles(settings.atKiosk ? menu : { ...menu, objects: [] });
  const screen = isAdapted() ? createAdaptedHome(menu, tiles, router) : reuseHome(menu, tiles, router);
  // A redraw would lose the place of someone who is listening, as anyone online may be.
  const mayRedraw = () => settings.isUnattended && !screen.inert && !isUsingKeys() && !preferences.readAloud;
  screen.addEventListener("replyChanged", () => mayRedraw() && router.open("home"), { signal });
  redrawWhenPhoneTurns(context);
  return screen;
}

/** A phone has room for fewer tiles. @param {ScreenContext} context */
function redrawWhenPhoneTurns({ router, signal }) {
  const wasPhone = isPhone();
  addEventListener("resize", () => isPhone() !== wasPhone && router.run(() => router.redraw()), { signal });
}

/** @type {{menu: Menu, layout?: string, element: HTMLElement} | undefined} */
let lastHome;
// Only the cards in the page follow a change of picture.
addEventListener("picturesChanged", () => (lastHome = undefined));

/**
 * A gallery screen gets the same menu until the catalogue, the language or the visitor changes.
 * @param {Menu} menu @param {Tile[]} tiles @param {KioskRouter} router
 */
function reuseHome(menu, tiles, router) {
  const { layout } = stage.dataset;
  if (
    lastHome?.menu !== menu ||
    lastHome.layout !== layout ||
    lastHome.element.querySelector(".bare, .pressed")
  )
    lastHome = { menu, layout, element: createHome(menu, tiles, router) };
  return lastHome.element;
}

/** @param {Menu} menu @param {Tile[]} tiles @param {KioskRouter} router */
function createHome(menu, tiles, router) {
  const { panels, strip, others } = arrangeTiles(tiles, isPhone());
  /** @param {string} title @param {"cards" | "lens" | "book"} icon @param {Tile[]} listed */
  function createMoreButton(title, icon, listed) {
    const offers = listed.map((tile) => describeTile(tile, router));
    return offers.length > 0 && createButton(title, icon, () => router.open("more", { title, offers }));
  }
  const games = others.filter((tile) => "exhibit" in tile && isGame(tile.exhibit));
  const rest = others.filter((tile) => !games.includes(tile));
  const subtitle = tiles.length ? menu.subtitle : translate("noGames");
  return el(
    "main.screen.home",
    el(".bunting"),
    el(
      "header",
      el("h1", createFittedLines(menu.title, "display")),
      subtitle && el("p", createFittedText(subtitle)),
    ),
    createPanels(
      panels.map((tile) => describeTile(tile, router)),
      router,
    ),
    strip.length > 0 && el(".strip", ...strip.map((tile) => createStripButton(tile, router))),
    el(
      "footer",
      createCollectionButton(),
      el(".home-notes", createMuseumMark(menu), el("p", menu.notice)),
      createIntroductionButton(menu, router),
      rest.every((tile) => "story" in tile)
        ? createMoreButton(translate("stories"), "book", rest)
        : createMoreButton(translate("moreObjects"), "lens", rest),
      createMoreButton(translate("moreGames"), "cards", games),
    ),
  );
}

/** @param {Offer[]} offers @param {KioskRouter} router @param {number} [count] how many the layout is for */
function createPanels(offers, router, count = offers.length) {
  const maxButtons = count > 4 ? 2 : count > 2 ? 3 : 4;
  const panels = el(
    count > 2 ? ".panels.small" : ".panels",
    ...offers.map((offer) => createPanel(offer, router, maxButtons, count > 2)),
  );
  panels.dataset.count = String(count);
  return panels;
}

/** @param {{offers: Offer[]}} list */
export function listMoreUrls({ offers }) {
  return listCoverUrls(offers.slice(0, OFFERS_PER_PAGE));
}

/** @param {{title: string, offers: Offer[]}} list @param {ScreenContext} context */
export function drawMore({ title, offers }, context) {
  const { router } = context;
  if (isAdapted()) {
    return fillAdaptedLayout(el("main.screen.home"), {
      text: [el("h1", title), createStandInNote(offers)],
      choices: offers.map(createOfferButton),
      bar: [createParentButton(router)],
    });
  }
  redrawWhenPhoneTurns(context);
  const perPage = Math.min(offers.length, isPhone() ? OFFERS_PER_PAGE / 2 : OFFERS_PER_PAGE);
  const panels = createPanels([], router, perPage);
  const listOffers = (/** @type {number} */ page) => offers.slice(page * perPage, (page + 1) * perPage);
  const pager = new Pager((page) =>
    changeWhenLoaded(listCoverUrls(listOffers(page)), context.signal, () => {
      showPage(page);
      introduce(panels);
    }),
  );
  /** @param {number} page */
  function showPage(page) {
    setChildren(panels, ...createPanels(listOffers(page), router, perPage).children);
    pager.show(page, Math.ceil(offers.length / perPage));
  }
  showPage(0);
  return el(
    "main.screen.home.more",
    el(".bunting"),
    el("header", el("h1", createFittedLines(title, "display")), createStandInNote(offers)),
    panels,
    el("footer", createParentButton(router), pager.element),
  );
}

/** @param {Offer[]} offers */
function createStandInNote(offers) {
  const notice = describeStandIns(offers.flatMap(({ cover }) => cover.map((face) => face.picture)));
  return notice && el("p.stand-in-note", notice);
}

/**
 * Create the home screen as one list of everything on offer.
 * @param {Menu} menu
 * @param {Tile[]} tiles
 * @param {KioskRouter} router
 */
function createAdaptedHome(menu, tiles, router) {
  const offers = [...new Set([...listFeatured(tiles), ...tiles])].map((tile) => describeTile(tile, router));
  return fillAdaptedLayout(el("main.screen.home"), {
    picture: !preferences.largeText && offers.length > 0 && createCover(offers[0], 0.9),
    text: [
      el("h1", menu.title),
      el("p", offers.length ? menu.subtitle : translate("noGames")),
      el("p.small-print", menu.museum.name),
      el("p.small-print", menu.notice),
    ],
    choices: [...offers.map(createOfferButton), createIntroductionButton(menu, router)],
    bar: [createCollectionButton()],
  });
}

/**
 * Draw one panel of the home screen as a screen of its own, for the adapted layout.
 * @param {Offer} offer
 * @param {ScreenContext} context
 */
export function drawAbout(offer, { router }) {
  return fillAdaptedLayout(createClothScreen("", offer.colour ?? ""), {
    picture: createCover(offer, 0.7),
    text: [
      el("h1", offer.title),
      el("p", offer.tagline),
      createReconstructionNote(offer) || createStandInNote([offer]),
    ],
    choices: [...offer.createButtons(), ...(offer.createGameButtons?.() ?? [])],
    bar: [createParentButton(router)],
  });
}

/** Online, the introduction is on the front door. @param {Menu} menu @param {KioskRouter} router */
function createIntroductionButton(menu, router) {
  return (
    settings.atKiosk &&
    Boolean(menu.introduction) &&
    createButton(translate("introduction"), "help", () => router.open("introduction", menu))
  );
}

function createCollectionButton() {
  return (
    !settings.atKiosk &&
    createButton(translate("collection"), "back", () => location.assign(settings.collection))
  );
}
