/** @import {Exhibit, Game, Go, Menu, Pack, SetUp} from "./types.js" */
/** @import {Language} from "./core/settings.js" */
/** Which screen is showing, and the ways between them. */

import { isUsingKeys } from "./accessibility/focus.js";
import {
  addLanguagesKey,
  changeLanguage,
  forgetLanguage,
  offerLanguages,
  recallLanguage,
} from "./components/language_picker.js";
import { forgetWhatWasSaid, introduce } from "./accessibility/narration.js";
import { forgetPreferences, preferences } from "./accessibility/preferences.js";
import { fetchCurrent, forgetPictures, forgetReplies, keepCurrent } from "./core/live_updates.js";
import { el } from "./core/dom.js";
import { loadFonts } from "./core/sizing.js";
import { read, recall, remember, write } from "./core/storage.js";
import { Refusal, attempt, request } from "./core/api.js";
import { settings } from "./core/settings.js";
import { showScreen, stage } from "./core/stage.js";
import { preload } from "./components/cards.js";
import { closeDialogs, tell } from "./components/dialog.js";
import { homeKey } from "./components/layout.js";
import { whenGone } from "./components/idle_timer.js";
import { attractScreen, featured, paradeOf } from "./screens/attract.js";
import { aboutScreen, homeScreen, moreScreen } from "./screens/home.js";
import { packScreen } from "./screens/pack.js";
import { firstChoices, setUpScreen } from "./screens/set_up.js";
import { storyScreen } from "./screens/story.js";
import { tableScreen } from "./screens/table.js";
import { reportState } from "./kiosk/heartbeat.js";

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
    whenGone(settings.isUnattended && !isAttracting() ? reset : null);
  }));
}

/** @param {() => Promise<void> | void} journey */
async function goOrExplain(journey) {
  try {
    await journey();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await showHome().catch(() => show(() => el("main.screen.home", el("footer", homeKey(go.home)))));
    tell(error.message);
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
  const menu = await fetchCurrent(path);
  settings.conduct = menu.conduct;
  offerLanguages(menu.languages);
  forgetPictures();
  return keepCurrent(path, menu);
}

/** @param {Exhibit} exhibit @returns {Promise<Pack>} */
const fetchPack = async ({ path }) => keepCurrent(path, await fetchCurrent(path));

/** @param {Exhibit} exhibit @param {typeof packScreen} screen */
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
  more: (title, exhibits) => travel(() => show(() => moreScreen(title, exhibits, go))),
  about: (exhibit) => travel(() => show(() => aboutScreen(exhibit, go))),
  setUp: (game) => travel(() => showSetUp(game)),
  pack: (exhibit) => showWithPack(exhibit, packScreen),
  story: (exhibit) => showWithPack(exhibit, storyScreen),
  deal: (setUp) =>
    travel(async () => {
      const { token } = await request("POST", "/tables", { body: setUp });
      forgetHowWeCame();
      sitDown(token, setUp, true);
    }),
};

/** @param {Game} game */
function showSetUp(game) {
  const choices = firstChoices(game);
  show(() => setUpScreen(game, choices, go));
}

/** @param {string} token @param {SetUp | null} setUp @param {boolean} fromTheDeal */
function sitDown(token, setUp, fromTheDeal) {
  if (recall()?.token !== token) getUp();
  remember({ token, setUp });
  const again = setUp && (() => go.deal({ ...setUp, quick: setUp.quick || settings.conduct.isBusyDay }));
  /** @param {Refusal} refusal */
  const ended = (refusal) =>
    travel(() => {
      remember(null);
      // Someone who comes back to /play another day need not hear about an old game.
      if (!fromTheDeal && !settings.invitation && !stage.querySelector(".board, .lobby")) {
        return settings.isUnattended ? showAttract() : showHome();
      }
      throw refusal;
    });
  const sitting = { token, home: go.home, again, ended };
  show(
    (signal) => tableScreen({ ...sitting, fromTheDeal, signal }),
    (signal) => tableScreen({ ...sitting, fromTheDeal: false, signal }),
  );
}

function getUp() {
  const sitting = recall();
  remember(null);
  // Nobody waits for this, and a table that is not told simply expires.
  if (sitting) attempt("DELETE", `/tables/${sitting.token}`);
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
    const screen = homeScreen(menu, go);
    // A redraw would lose the place of someone who is listening, as anyone online may be.
    const mayRedraw = () =>
      settings.isUnattended && !screen.inert && !isUsingKeys() && !preferences.readAloud;
    screen.addEventListener("replyChanged", () => mayRedraw() && go.home());
    return screen;
  });
}

/** Nothing of one visit is left for the next. */
async function showAttract() {
  forgetLanguage();
  forgetReplies();
  const menu = await fetchMenu();
  const packs = await Promise.all(featured(menu).map(fetchPack));
  const faces = paradeOf(packs.flatMap((pack) => pack.deck?.cards ?? []));
  await preload([...featured(menu).flatMap((game) => game.cover), ...faces].map((face) => face.picture));
  getUp();
  forgetPreferences();
  show((signal) => attractScreen(menu, faces, beginVisit, signal));
  forgetWhatWasSaid();
  if (menu.script !== settings.script) location.reload();
}

/** Someone who has left this table asks for their own seat again. @param {string} invitation */
async function join(invitation) {
  const last = read("joined");
  const query = new URLSearchParams(last?.invitation === invitation ? { as: last.character } : {});
  const seat = await request("POST", `/invitations/${encodeURIComponent(invitation)}?${query}`);
  write("joined", { invitation, character: seat.character });
  sitDown(seat.token, null, !seat.isUnderWay);
}

async function start() {
  addLanguagesKey(beginVisit, readIn);
  await Promise.all([loadFonts(), recallLanguage()]);
  const slug = new URLSearchParams(location.search).get("game");
  const sitting = recall();
  // A link to one game asks for that game, whatever was played before.
  if (sitting && !slug) return sitDown(sitting.token, sitting.setUp, false);
  if (settings.invitation) return join(settings.invitation);
  if (settings.isUnattended) return showAttract();
  const menu = await fetchMenu();
  const wanted = menu.games.find((game) => game.slug === slug);
  if (wanted) showSetUp(wanted);
  else show(() => homeScreen(menu, go));
}

export const arrive = () => travel(start);
export const reset = () => travel(showAttract);
export const redraw = () => travel(() => show(drawAgain));

/** A game carries on in the new language. Any other screen gives way to home. @param {Language} language */
const readIn = (language) =>
  travel(async () => {
    await changeLanguage(language);
    if (recall()) show(drawAgain);
    else await showHome();
  });

/** Leave the attract loop, if it is running. */
export async function beginVisit() {
  await travelling;
  if (isAttracting()) await travel(showHome);
}
