/** The panels and buttons that offer a game, an object or a story on the menus. */

/** @import {Exhibit, Face, Game, StoryEntry} from "../types.js" */
/** @import {KioskRouter} from "./index.js" */
/** @import {ExhibitTile, StoryTile, Tile} from "./tiles.js" */

import { createBareButton, createButton, createIcon } from "../components/buttons.js";
import { createCard, createFan, listPictureUrls } from "../components/cards.js";
import { isGame } from "../components/layout.js";
import { el, setCssVariables } from "../core/dom.js";
import { translate, translateCount } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createFittedLines } from "../core/sizing.js";
import { onTap } from "../core/taps.js";
import { getRuleSet } from "../rules/index.js";
import { startGame } from "./start_game.js";
import { splitVariants } from "./tiles.js";

/**
 * One thing on offer, however it is laid out.
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} tagline
 * @property {Face[]} cover
 * @property {string | undefined} colour
 * @property {boolean} [isReconstruction]
 * @property {() => HTMLElement[]} createButtons the first is its main action
 * @property {() => HTMLElement[]} [createGameButtons] pictures of a pack's other kinds of game, each of which starts one
 * @property {() => void} open what a single button for it does, in the adapted layout
 */

/** @param {Tile} tile @param {KioskRouter} router @returns {Offer} */
export function describeTile(tile, router) {
  if ("story" in tile) return describeStory(tile.story, tile.colour, router);
  const { pictured, listed } = splitVariants(tile);
  /** @type {Offer} */
  const offer = {
    ...tile.exhibit,
    createButtons: () => createExhibitButtons({ ...tile, variants: listed }, router),
    createGameButtons: () => pictured.map((game) => createGameButton(game, router)),
    open: () => router.open("about", offer),
  };
  return offer;
}

/** @param {StoryEntry} story @param {string | undefined} colour @param {KioskRouter} router @returns {Offer} */
function describeStory(story, colour, router) {
  const open = () => router.open("story", story);
  return {
    title: story.title,
    tagline: story.summary,
    cover: story.cover.map((picture) => ({ title: "", picture })),
    colour,
    createButtons: () => [createButton(translate("startStory"), "book", open, ".gold")],
    open,
  };
}

/** @param {Exhibit} exhibit @param {KioskRouter} router @returns {Offer} */
function describeLabel(exhibit, router) {
  const open = () => router.open("label", exhibit);
  return {
    ...exhibit,
    title: translate(exhibit.hasCards ? "aboutPack" : "aboutObject"),
    tagline: exhibit.title,
    createButtons: () => [createButton(translate("findOut"), "lens", open, ".gold")],
    open,
  };
}

/** @param {Exhibit} game @param {KioskRouter} router @returns {Offer} */
function describeVariant(game, router) {
  const open = () => isGame(game) && startGame(game, router);
  const createButtons = () => [
    createButton(translate("play"), "play", open, ".gold.play-key"),
    ...(settings.atKiosk
      ? [createButton(translate("introduction"), "book", () => router.open("label", game))]
      : []),
  ];
  /** @type {Offer} */
  const offer = { ...game, createButtons, open: () => router.open("about", offer) };
  return offer;
}

/** Create a button that a child who cannot read can find by its picture. @param {Game} game @param {KioskRouter} router */
function createGameButton(game, router) {
  const emblem = getRuleSet(game.ruleSet).createEmblem?.(game) ?? createCover(game, 0.6);
  const picture = Object.assign(el("span.game-picture", emblem), { ariaHidden: "true" });
  const start = () => startGame(game, router);
  const button = createBareButton(".key.game-key", start, picture, el("span.game-name", game.title));
  return Object.assign(button, { ariaLabel: game.title });
}

/** @param {ExhibitTile} tile @param {KioskRouter} router */
function createExhibitButtons({ exhibit, variants, stories }, router) {
  function openStories() {
    if (!stories.length) return router.open("label", exhibit);
    const offers = stories.map((story) => describeStory(story, exhibit.colour, router));
    const label = settings.atKiosk ? [describeLabel(exhibit, router)] : [];
    router.open("choices", { title: exhibit.title, offers: [...offers, ...label] });
  }
  function openVariants() {
    const offers = variants.map((game) => describeVariant(game, router));
    router.open("choices", { title: translate("sameCards"), offers });
  }
  const look = () => (settings.atKiosk ? router.open("pack", exhibit) : location.assign(exhibit.page));
  return [
    isGame(exhibit) &&
      createButton(translate("play"), "play", () => startGame(exhibit, router), ".gold.play-key"),
    (exhibit.hasCards || exhibit.cover.length > 0 || !settings.atKiosk) &&
      createButton(translate(exhibit.hasCards ? "look" : "lookCloser"), "cards", look),
    (settings.atKiosk || stories.length > 0) && createButton(translate("story"), "book", openStories),
    variants.length > 0 && createButton(translateCount("variants", variants.length), "plus", openVariants),
  ].filter((each) => each !== false);
}

/**
 * Create a panel. If it has no room for all its buttons, its last one opens it at full size.
 * @param {Offer} offer
 * @param {KioskRouter} router
 * @param {number} maxButtons
 * @param {boolean} isSmall
 */
export function createPanel(offer, router, maxButtons, isSmall) {
  const buttons = offer.createButtons();
  if (buttons.length > maxButtons) {
    const enlarge = () => router.open("panel", { title: offer.title, offers: [offer] });
    buttons.splice(maxButtons - 1, Infinity, createButton(translate("more"), "plus", enlarge));
  }
  const games = offer.createGameButtons?.() ?? [];
  if (isSmall) buttons.splice(1, 0, ...games);
  const keys = el(".panel-keys", ...buttons);
  keys.dataset.count = String(buttons.length);
  const element = el(
    "section.panel.cloth.rays",
    onTap(createCover(offer, 0.98), () => buttons[0].click()),
    el(
      ".panel-text",
      el("h2", createFittedLines(offer.title, "display")),
      offer.tagline && el("p.tagline", offer.tagline),
      createReconstructionNote(offer),
    ),
    keys,
    !isSmall && games.length > 0 && el(".game-keys", ...games),
  );
  element.ariaLabel = offer.title;
  return offer.colour ? setCssVariables(element, { cloth: offer.colour }) : element;
}

/** Create the small button that offers a story below the panels. @param {StoryTile} tile @param {KioskRouter} router */
export function createStripButton(tile, router) {
  const { title, cover, open } = describeTile(tile, router);
  const text = el("span.strip-text", el("small", translate("aStory")), el("span.display", title));
  return createBareButton(".key.strip-key", open, createCover({ cover }, 0.22), text);
}

/** Create an offer's one button, for the adapted layout. @param {Offer} offer */
export function createOfferButton(offer) {
  const cover = offer.cover.length > 0 && createCover(offer, 0.3);
  return createBareButton(".key.exhibit-key", offer.open, cover, el("span", offer.title));
}

/** Fan out an offer's pictures. With none, show an emblem. @param {{cover: Face[]}} offer @param {number} spread */
export function createCover({ cover }, spread) {
  const cards = cover.map((face) => createCard(face));
  const fan = cards.length ? createFan(cards, spread) : el("span.fan", el("span.emblem", createIcon("book")));
  return Object.assign(fan, { ariaHidden: "true" });
}

/** @param {{cover: Face[]}[]} offers */
export function listCoverUrls(offers) {
  return listPictureUrls(offers.flatMap(({ cover }) => cover.map((face) => face.picture)));
}

/** List the pictures on a tile, with the backs that its games' buttons may show. @param {Tile} tile */
export function listTileUrls(tile) {
  if ("story" in tile) return listPictureUrls(tile.story.cover);
  const games = splitVariants(tile).pictured;
  const backs = games.map(({ cover }) => cover.find((part) => part.back)?.back);
  return [...listCoverUrls([tile.exhibit, ...games]), ...listPictureUrls(backs)];
}

/** @param {Offer} offer */
export function createReconstructionNote({ isReconstruction }) {
  return isReconstruction && el("p.reconstruction", translate("reconstruction"));
}
