/** @import {Exhibit, Go, Menu, Pack, SetUp} from "./types.js" */
/** Which screen is showing, and the ways between them. */

import { forgetPictures, keepCurrent, watchCatalogue } from "./core/current.js";
import { el } from "./core/dom.js";
import { loadFonts } from "./core/fit.js";
import { recall, remember } from "./core/memory.js";
import { whenGone } from "./parts/quiet.js";
import { Refusal, attempt, request } from "./core/server.js";
import { settings } from "./core/settings.js";
import { showScreen, stage } from "./core/stage.js";
import { preload } from "./parts/cards.js";
import { tell } from "./parts/dialog.js";
import { attractScreen, featured, paradeOf } from "./screens/attract.js";
import { homeScreen, moreScreen } from "./screens/home.js";
import { packScreen } from "./screens/pack.js";
import { setUpScreen } from "./screens/set-up.js";
import { storyScreen } from "./screens/story.js";
import { tableScreen } from "./table/screen.js";

const isUnattended = settings.atKiosk && !settings.trial;
let travelling = false;

/**
 * Go to another screen, one journey at a time, so that a second tap cannot start a second game.
 * @param {() => Promise<void> | void} journey
 */
async function travel(journey) {
  if (travelling) return;
  travelling = true;
  try {
    await journey();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await showHome().catch(() => showScreen(() => el("main.screen.home")));
    tell(error.message);
  } finally {
    travelling = false;
    whenGone(isUnattended && !stage.querySelector(".attract") ? () => travel(showAttract) : null);
  }
}

/** @returns {Promise<Menu>} */
async function fetchMenu() {
  const path = settings.trial ? `/games?game=${settings.trial.game}` : "/games";
  const menu = await request("GET", path);
  forgetPictures();
  return keepCurrent(path, menu);
}

/** @param {Exhibit} exhibit @returns {Promise<Pack>} */
const fetchPack = async ({ path }) => keepCurrent(path, await request("GET", path));

/** @param {Exhibit} exhibit @param {typeof packScreen} screen */
function showWithPack(exhibit, screen) {
  travel(async () => {
    const pack = await fetchPack(exhibit);
    showScreen((signal) => {
      addEventListener("withdrawn", go.home, { signal });
      return screen(exhibit, pack, go);
    });
  });
}

/** @type {Go} */
const go = {
  home: () => travel(showHome),
  more: (title, exhibits) => travel(() => showScreen(() => moreScreen(title, exhibits, go))),
  setUp: (game) => travel(() => showScreen(() => setUpScreen(game, go))),
  pack: (game) => showWithPack(game, packScreen),
  story: (game) => showWithPack(game, storyScreen),
  deal: (setUp) =>
    travel(async () => {
      const { token } = await request("POST", "/tables", { body: setUp });
      forgetHowWeCame();
      sitDown(token, setUp, true);
    }),
};

/** @param {string} token @param {SetUp | null} setUp @param {boolean} fromTheDeal */
function sitDown(token, setUp, fromTheDeal) {
  if (recall()?.token !== token) getUp();
  remember({ token, setUp });
  const again = setUp && (() => go.deal(setUp));
  /** @param {Refusal} refusal */
  const ended = (refusal) =>
    travel(() => {
      remember(null);
      // Someone who comes back to /play another day need not hear about an old game.
      if (!fromTheDeal && !settings.invitation && !stage.querySelector(".board, .lobby")) {
        return isUnattended ? showAttract() : showHome();
      }
      throw refusal;
    });
  showScreen((signal) => tableScreen({ token, fromTheDeal, signal, home: go.home, again, ended }));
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
  showScreen(() => homeScreen(menu, go));
}

async function showAttract() {
  const menu = await fetchMenu();
  const packs = await Promise.all(featured(menu).map(fetchPack));
  const faces = paradeOf(packs.flatMap((pack) => pack.deck?.cards ?? []));
  await preload([...featured(menu).flatMap((game) => game.cover), ...faces].map((face) => face.picture));
  getUp();
  showScreen((signal) => attractScreen(menu, faces, go.home, signal));
}

async function start() {
  await loadFonts();
  const slug = new URLSearchParams(location.search).get("game");
  const sitting = recall();
  // A link to one game asks for that game, whatever was played before.
  if (sitting && !slug) return sitDown(sitting.token, sitting.setUp, false);
  if (settings.invitation) {
    const { token } = await request("POST", `/invitations/${encodeURIComponent(settings.invitation)}`);
    return sitDown(token, null, true);
  }
  if (isUnattended) return showAttract();
  const menu = await fetchMenu();
  const wanted = menu.games.find((game) => game.slug === slug);
  showScreen(() => (wanted ? setUpScreen(wanted, go) : homeScreen(menu, go)));
}

if (isUnattended) addEventListener("contextmenu", (event) => event.preventDefault());
travel(start);
watchCatalogue();
