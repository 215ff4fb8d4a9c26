/** @import {Face, Menu} from "../types.js" */
/** The loop that runs when nobody is playing. */

import { el, fill, styled, times } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { stage } from "../core/stage.js";
import { card, fan } from "../components/cards.js";
import { museumMark } from "../components/layout.js";
import { button, icon } from "../components/buttons.js";

const SECONDS_A_GAME = 7;
const PARADE_LENGTH = 20;

/**
 * @param {Menu} menu
 * @param {Face[]} faces cards for the parade
 * @param {() => void} begin
 * @param {AbortSignal} signal
 */
export function attractScreen(menu, faces, begin, signal) {
  const games = featured(menu);
  const feature = el("span.attract-feature");
  // A loop that is running keeps its key, which may have a finger on it.
  const running = /** @type {HTMLElement | null} */ (stage.querySelector(".attract"));
  const screen = fill(
    running ?? button(".attract.screen.cloth.rays", begin),
    el("span.bunting"),
    el("span.attract-title", fitted(menu.welcome, "display")),
    feature,
    parade(faces),
    el("span.key.gold.attract-key", icon("play"), menu.touchToStart),
    el("span.attract-notice", museumMark(menu), menu.notice),
  );

  let turn = 0;
  function nextGame() {
    const game = games[turn++ % games.length];
    if (!game) return;
    styled(screen, { cloth: game.colour });
    const cover = game.cover.map((part) => card(part));
    const name = el("span.attract-name", fitted(game.title, "display"), el("span", game.tagline));
    fill(feature, fan(cover, 0.9), name);
  }
  nextGame();
  const timer = setInterval(nextGame, SECONDS_A_GAME * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return el("main", screen);
}

/** What the loop shows in turn. @param {Menu} menu */
export function featured({ games, objects }) {
  const chosen = games.filter((game) => game.featured);
  return [chosen, games.slice(0, 2), objects.slice(0, 2)].find((list) => list.length) ?? [];
}

/** An even sample of the cards, with the first half and the second taking turns. @param {Face[]} faces */
export function paradeOf(faces) {
  return times(faces.length ? PARADE_LENGTH : 0, (place) => {
    const share = (place % 2) / 2 + Math.floor(place / 2) / PARADE_LENGTH;
    return faces[Math.floor(share * faces.length)];
  });
}

/** Twice over, so that the loop has no seam. @param {Face[]} faces */
function parade(faces) {
  const element = el(
    "span.parade",
    el("span.parade-line", ...[...faces, ...faces].map((face) => card(face))),
  );
  element.ariaHidden = "true";
  return element;
}
