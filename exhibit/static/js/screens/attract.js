/** The loop that runs when nobody is playing. */

/** @import {Face} from "../types.js" */
/** @import {ScreenContext} from "./index.js" */

import { clearNarration } from "../accessibility/narration.js";
import { resetPreferences } from "../accessibility/preferences.js";
import { createBareButton, createIcon } from "../components/buttons.js";
import { createCard, listPictureUrls } from "../components/cards.js";
import { resetLanguage } from "../components/language_picker.js";
import { createMuseumMark } from "../components/layout.js";
import { ApiError } from "../core/api.js";
import { el, setChildren, setCssVariables, times } from "../core/dom.js";
import { waitForImages } from "../core/image_cache.js";
import { clearResponseCache, fetchCached } from "../core/live_updates.js";
import { settings } from "../core/settings.js";
import { createFittedLines } from "../core/sizing.js";
import { getScreenState } from "../core/stage.js";
import { resetPointingHand } from "../table/pointing_hand.js";
import { leaveTable } from "../table/session.js";
import { fetchMenu, fetchPack } from "./loaders.js";
import { createCover, describeTile } from "./panels.js";
import { preloadFeatured } from "./preloads.js";
import { listFeatured, listTiles } from "./tiles.js";

const SECONDS_PER_OFFER = 7;
const PARADE_LENGTH = 20;

/** The button that fills the screen. @type {HTMLElement | undefined} */
let startButton;

/** Clear everything that the last visitor left, and fetch what the loop shows and leads to. */
export async function loadAttract() {
  resetLanguage();
  clearResponseCache();
  const menu = await fetchMenu();
  const tiles = listFeatured(listTiles(menu));
  const exhibits = tiles.flatMap((tile) => ("exhibit" in tile ? tile.exhibit : []));
  const [packs, stories] = await Promise.all([
    skipWithdrawn(exhibits.map(fetchPack)),
    skipWithdrawn(tiles.flatMap((tile) => ("story" in tile ? fetchCached(tile.story.path) : []))),
  ]);
  const faces = sampleParade(packs.flatMap((pack) => pack.deck?.cards ?? []));
  const covers = tiles.flatMap((tile) =>
    "story" in tile ? tile.story.cover : tile.exhibit.cover.map((part) => part.picture),
  );
  await waitForImages(listPictureUrls([...covers, ...faces.map((face) => face.picture)]));
  leaveTable();
  resetPreferences();
  resetPointingHand();
  clearNarration();
  // The server has been upgraded, and nobody is here to be interrupted.
  if (menu.script !== settings.script) location.reload();
  return { menu, faces, packs, stories };
}

/**
 * Leave out what a curator has withdrawn since the menu came. The next poll brings the new menu.
 * @template T
 * @param {Promise<T>[]} requests
 */
async function skipWithdrawn(requests) {
  /** @param {unknown} error */
  function skip(error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
  const responses = await Promise.all(requests.map((each) => each.catch(skip)));
  return responses.filter((each) => each !== null);
}

/** @param {Awaited<ReturnType<typeof loadAttract>>} data @param {ScreenContext} context */
export function drawAttract({ menu, faces, packs, stories }, { router, signal }) {
  async function begin() {
    await router.pending; // the loop may be loading a change to the catalogue
    if (getScreenState() === "attract") router.open("home");
  }
  const offers = listFeatured(listTiles(menu)).map((tile) => describeTile(tile, router));
  const feature = el("span.attract-feature");
  // Reuse the button of a loop that is already running, since a finger may be on it.
  if (!startButton?.isConnected) startButton = createBareButton(".attract.screen.cloth.rays", begin);
  const screen = setChildren(
    startButton,
    el("span.bunting"),
    el("span.attract-title", createFittedLines(menu.title, "display")),
    feature,
    faces.length > 0 && createParade(faces),
    el("span.key.gold.attract-key", createIcon("play"), menu.touchToStart),
    el("span.attract-notice", createMuseumMark(menu), menu.notice),
  );

  let turn = 0;
  function showNextOffer() {
    const offer = offers[turn++ % offers.length];
    if (!offer) return;
    setCssVariables(screen, { cloth: offer.colour ?? "" });
    const name = el(
      "span.attract-name",
      createFittedLines(offer.title, "display"),
      el("span", offer.tagline),
    );
    setChildren(feature, createCover(offer, 0.9), name);
  }
  showNextOffer();
  const timer = setInterval(showNextOffer, SECONDS_PER_OFFER * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  preloadFeatured({ menu, packs, stories }, signal);
  return el("main", screen);
}

/** Sample the cards evenly, alternating between the first half and the second. @param {Face[]} faces */
export function sampleParade(faces) {
  return times(faces.length ? PARADE_LENGTH : 0, (place) => {
    const share = (place % 2) / 2 + Math.floor(place / 2) / PARADE_LENGTH;
    return faces[Math.floor(share * faces.length)];
  });
}

/**
 * Create the moving row of cards. They appear twice, so that the animation loops without a gap.
 * @param {Face[]} faces
 */
function createParade(faces) {
  const element = el(
    "span.parade",
    el("span.parade-line", ...[...faces, ...faces].map((face) => createCard(face))),
  );
  element.ariaHidden = "true";
  return element;
}
