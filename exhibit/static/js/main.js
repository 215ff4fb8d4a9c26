/** @import {Game, Go, Menu, Pack, SetUp} from "./types.js" */
/** Which screen is showing, and the ways between them. */

import { el } from "./core/dom.js";
import { loadFonts } from "./core/fit.js";
import { recall, remember } from "./core/memory.js";
import { whenQuiet } from "./core/quiet.js";
import { Refusal, request } from "./core/server.js";
import { settings, words } from "./core/settings.js";
import { showScreen, stage } from "./core/stage.js";
import { preload } from "./parts/cards.js";
import { openDialog, tell } from "./parts/dialog.js";
import { key } from "./parts/keys.js";
import { attractScreen, paradeOf } from "./screens/attract.js";
import { homeScreen, moreGamesScreen } from "./screens/home.js";
import { packScreen } from "./screens/pack.js";
import { setUpScreen } from "./screens/set-up.js";
import { storyScreen } from "./screens/story.js";
import { tableScreen } from "./table/screen.js";

const ANSWER_SECONDS = 20;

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
    whenQuiet(settings.atKiosk && !stage.querySelector(".attract") ? askIfStillThere : null);
  }
}

/** @returns {Promise<Menu>} */
const fetchMenu = () => request("GET", "/games");
/** @param {Game} game @returns {Promise<Pack>} */
const fetchPack = (game) => request("GET", `/games/${game.slug}`);

/** @param {Game} game @param {typeof packScreen} screen */
function showWithPack(game, screen) {
  travel(async () => {
    const pack = await fetchPack(game);
    showScreen(() => screen(game, pack, go));
  });
}

/** @type {Go} */
const go = {
  home: () => travel(showHome),
  moreGames: (games) => travel(() => showScreen(() => moreGamesScreen(games, go))),
  setUp: (game) => travel(() => showScreen(() => setUpScreen(game, go))),
  pack: (game) => showWithPack(game, packScreen),
  story: (game) => showWithPack(game, storyScreen),
  deal: (setUp) =>
    travel(async () => {
      const { token } = await request("POST", "/tables", { body: setUp });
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
      throw refusal;
    });
  showScreen((signal) => tableScreen({ token, fromTheDeal, signal, home: go.home, again, ended }));
}

function getUp() {
  const sitting = recall();
  remember(null);
  // Nobody waits for this, and a table that is not told simply expires.
  if (sitting) fetch(`${settings.root}/tables/${sitting.token}`, { method: "DELETE" }).catch(() => {});
}

async function showHome() {
  const menu = await fetchMenu();
  getUp();
  // An invitation or a chosen game in the address has had its day.
  if (!settings.atKiosk) history.replaceState(null, "", settings.root);
  showScreen(() => homeScreen(menu, go));
}

async function showAttract() {
  const menu = await fetchMenu();
  const packs = await Promise.all(menu.games.filter((game) => game.featured).map(fetchPack));
  const faces = paradeOf(packs.flatMap((pack) => pack.deck.cards));
  await preload(
    [...menu.games.flatMap((game) => (game.featured ? game.cover : [])), ...faces].map(
      (face) => face.picture,
    ),
  );
  getUp();
  showScreen((signal) => attractScreen(menu, faces, go.home, signal));
}

async function askIfStillThere() {
  whenQuiet(null);
  const timer = setTimeout(() => travel(showAttract), ANSWER_SECONDS * 1000);
  await openDialog(".message", words("stillThere"), (close) => [
    el(".key-row", key(words("stillHere"), "tick", close, ".gold")),
  ]);
  clearTimeout(timer);
  whenQuiet(askIfStillThere);
}

async function start() {
  await loadFonts();
  const sitting = recall();
  if (sitting) return sitDown(sitting.token, sitting.setUp, false);
  if (settings.invitation) {
    const { token } = await request("POST", `/invitations/${encodeURIComponent(settings.invitation)}`);
    return sitDown(token, null, true);
  }
  if (settings.atKiosk) return showAttract();
  const menu = await fetchMenu();
  const wanted = menu.games.find((game) => game.slug === new URLSearchParams(location.search).get("game"));
  showScreen(() => (wanted ? setUpScreen(wanted, go) : homeScreen(menu, go)));
}

if (settings.atKiosk) addEventListener("contextmenu", (event) => event.preventDefault());
travel(start);
