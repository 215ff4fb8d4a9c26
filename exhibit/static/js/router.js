/** Which screen is showing, and the ways between them. */

/** @import {Language} from "./core/settings.js" */
/** @import {Exhibit, Game, Go, Menu, Pack, SetUp} from "./types.js" */

import { isUsingKeys } from "./accessibility/focus.js";
import { clearNarration, introduce } from "./accessibility/narration.js";
import { preferences, resetPreferences } from "./accessibility/preferences.js";
import { preloadPictures } from "./components/cards.js";
import { closeDialogs, showMessage } from "./components/dialog.js";
import { setIdleAction } from "./components/idle_timer.js";
import {
  addLanguagePicker,
  changeLanguage,
  resetLanguage,
  restoreLanguage,
  setLanguages,
} from "./components/language_picker.js";
import { createHomeButton } from "./components/layout.js";
import { ApiError, request, requestOnce } from "./core/api.js";
import { el } from "./core/dom.js";
import { clearResponseCache, clearWatches, fetchCached, watchResponse } from "./core/live_updates.js";
import { settings } from "./core/settings.js";
import { loadFonts } from "./core/sizing.js";
import { showScreen, stage } from "./core/stage.js";
import { loadTableSession, readStored, saveTableSession, writeStored } from "./core/storage.js";
import { reportState } from "./kiosk/heartbeat.js";
import { drawAttract, listFeatured, sampleParade } from "./screens/attract.js";
import { drawAbout, drawHome, drawMore } from "./screens/home.js";
import { drawPack } from "./screens/pack.js";
import { drawSetUp, getDefaultChoices } from "./screens/set_up.js";
import { drawStory } from "./screens/story.js";
import { drawTable } from "./screens/table.js";

/** @typedef {(signal: AbortSignal) => HTMLElement} Draw */

/** @type {Promise<void> | null} */
let travelling = null;
/** @type {Draw} */
let drawAgain = () => el("main");

const isAttracting = () => Boolean(stage.querySelector(".attract"));

/**
 * Go to another screen, one journey at a time, so that a second tap cannot start a second game.
 * @param {() => Promise<void> | void} journey
 */
function travel(journey) {
  return (travelling ??= goOrExplain(journey).finally(() => {
    travelling = null;
    setIdleAction(settings.isUnattended && !isAttracting() ? reset : null);
  }));
}

/** @param {() => Promise<void> | void} journey */
async function goOrExplain(journey) {
  try {
    await journey();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await showHome().catch(() => show(() => el("main.screen.home", el("footer", createHomeButton(go.home)))));
    showMessage(error.message);
  }
}

/** @param {Draw} draw @param {Draw} [again] how to draw it in another layout, if that differs */
function show(draw, again = draw) {
  drawAgain = again;
  closeDialogs();
  const screen = showScreen(draw);
  reportState(isAttracting() ? "attract" : screen.matches(".table") ? "playing" : "menus");
  if (!isAttracting()) introduce(screen);
}

/** @returns {Promise<Menu>} */
async function fetchMenu() {
  const path = settings.trial ? `/games?game=${settings.trial.game}` : "/games";
  const menu = await fetchCached(path);
  settings.conduct = menu.conduct;
  setLanguages(menu.languages);
  clearWatches();
  return watchResponse(path, menu);
}

/** @param {Exhibit} exhibit @returns {Promise<Pack>} */
const fetchPack = async ({ path }) => watchResponse(path, await fetchCached(path));

/** @param {Exhibit} exhibit @param {typeof drawPack} screen */
function showWithPack(exhibit, screen) {
  travel(async () => {
    const pack = await fetchPack(exhibit);
    show((signal) => {
      const leave = (/** @type {any} */ { detail }) => detail === exhibit.path && go.home();
      addEventListener("withdrawn", leave, { signal });
      return screen(exhibit, pack, go);
    });
  });
}

/** @type {Go} */
const go = {
  home: () => travel(showHome),
  more: (title, exhibits) => travel(() => show(() => drawMore(title, exhibits, go))),
  about: (exhibit) => travel(() => show(() => drawAbout(exhibit, go))),
  setUp: (game) => travel(() => showSetUp(game)),
  pack: (exhibit) => showWithPack(exhibit, drawPack),
  story: (exhibit) => showWithPack(exhibit, drawStory),
  deal: (setUp) =>
    travel(async () => {
      const { token } = await request("POST", "/tables", { body: setUp });
      forgetHowWeCame();
      sitDown(token, setUp, true);
    }),
};

/** @param {Game} game */
function showSetUp(game) {
  const choices = getDefaultChoices(game);
  show(() => drawSetUp(game, choices, go));
}

/** @param {string} token @param {SetUp | null} setUp @param {boolean} fromTheDeal */
function sitDown(token, setUp, fromTheDeal) {
  if (loadTableSession()?.token !== token) getUp();
  saveTableSession({ token, setUp });
  const again = setUp && (() => go.deal({ ...setUp, quick: setUp.quick || settings.conduct.isBusyDay }));
  /** @param {ApiError} refusal */
  const ended = (refusal) =>
    travel(() => {
      saveTableSession(null);
      // Someone who comes back to /play another day need not hear about an old game.
      if (!fromTheDeal && !settings.invitation && !stage.querySelector(".board, .lobby")) {
        return settings.isUnattended ? showAttract() : showHome();
      }
      throw refusal;
    });
  const sitting = { token, home: go.home, again, ended };
  show(
    (signal) => drawTable({ ...sitting, fromTheDeal, signal }),
    (signal) => drawTable({ ...sitting, fromTheDeal: false, signal }),
  );
}

function getUp() {
  const sitting = loadTableSession();
  saveTableSession(null);
  // Nobody waits for this, and a table that is not told simply expires.
  if (sitting) requestOnce("DELETE", `/tables/${sitting.token}`);
}

/** Take an invitation or a chosen game out of the address, so that a reload does not act on it again. */
function forgetHowWeCame() {
  if (!settings.atKiosk) history.replaceState(null, "", settings.root);
}

async function showHome() {
  const menu = await fetchMenu();
  getUp();
  forgetHowWeCame();
  show(() => {
    const screen = drawHome(menu, go);
    // A redraw would lose the place of someone who is listening, as anyone online may be.
    const mayRedraw = () =>
      settings.isUnattended && !screen.inert && !isUsingKeys() && !preferences.readAloud;
    screen.addEventListener("replyChanged", () => mayRedraw() && go.home());
    return screen;
  });
}

/** Nothing of one visit is left for the next. */
async function showAttract() {
  resetLanguage();
  clearResponseCache();
  const menu = await fetchMenu();
  const packs = await Promise.all(listFeatured(menu).map(fetchPack));
  const faces = sampleParade(packs.flatMap((pack) => pack.deck?.cards ?? []));
  await preloadPictures(
    [...listFeatured(menu).flatMap((game) => game.cover), ...faces].map((face) => face.picture),
  );
  getUp();
  resetPreferences();
  show((signal) => drawAttract(menu, faces, beginVisit, signal));
  clearNarration();
  if (menu.script !== settings.script) location.reload();
}

/** Someone who has left this table asks for their own seat again. @param {string} invitation */
async function join(invitation) {
  const last = readStored("joined");
  const query = new URLSearchParams(last?.invitation === invitation ? { as: last.character } : {});
  const seat = await request("POST", `/invitations/${encodeURIComponent(invitation)}?${query}`);
  writeStored("joined", { invitation, character: seat.character });
  sitDown(seat.token, null, !seat.isUnderWay);
}

async function start() {
  addLanguagePicker(beginVisit, readIn);
  await Promise.all([loadFonts(), restoreLanguage()]);
  const slug = new URLSearchParams(location.search).get("game");
  const sitting = loadTableSession();
  // A link to one game asks for that game, whatever was played before.
  if (sitting && !slug) return sitDown(sitting.token, sitting.setUp, false);
  if (settings.invitation) return join(settings.invitation);
  if (settings.isUnattended) return showAttract();
  const menu = await fetchMenu();
  const wanted = menu.games.find((game) => game.slug === slug);
  if (wanted) showSetUp(wanted);
  else show(() => drawHome(menu, go));
}

export const arrive = () => travel(start);
export const reset = () => travel(showAttract);
export const redraw = () => travel(() => show(drawAgain));

/** A game carries on in the new language. Any other screen gives way to home. @param {Language} language */
const readIn = (language) =>
  travel(async () => {
    await changeLanguage(language);
    if (loadTableSession()) show(drawAgain);
    else await showHome();
  });

/** Leave the attract loop, if it is running. */
export async function beginVisit() {
  await travelling;
  if (isAttracting()) await travel(showHome);
}
