/** @import {Face, Menu} from "../types.js" */
/** The loop that runs when nobody is playing. */

import { el, fill, styled } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { words } from "../core/settings.js";
import { card, fan } from "../parts/cards.js";
import { bunting } from "../parts/furniture.js";
import { button, icon } from "../parts/keys.js";

const SECONDS_A_GAME = 7;
const PARADE_LENGTH = 20;

/**
 * @param {Menu} menu
 * @param {Face[]} faces cards for the parade
 * @param {() => void} begin
 * @param {AbortSignal} signal
 */
export function attractScreen(menu, faces, begin, signal) {
  const games = menu.games.filter((game) => game.featured);
  const feature = el("span.attract-feature");
  const screen = button(
    ".attract.screen.cloth.rays",
    begin,
    bunting(),
    el("span.attract-title", words("welcome")),
    feature,
    parade(faces),
    el("span.key.gold.attract-key", icon("play"), words("touchToStart")),
    el("span.attract-notice", menu.notice),
  );

  let turn = 0;
  function nextGame() {
    const game = games[turn++ % games.length];
    if (!game) return;
    styled(screen, { cloth: game.colour });
    const cover = game.cover.map((part) => card(part, 520));
    const name = el("span.attract-name", fitted(game.title, "display"), el("span", game.tagline));
    fill(feature, fan(cover, 0.9), name);
  }
  nextGame();
  const timer = setInterval(nextGame, SECONDS_A_GAME * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return el("main", screen);
}

/** An even sample of the cards, twice over so that the loop has no seam. @param {Face[]} faces */
function parade(faces) {
  const sample = Array.from(
    { length: faces.length ? PARADE_LENGTH : 0 },
    (_, index) => faces[Math.floor((index * faces.length) / PARADE_LENGTH)],
  );
  const half = PARADE_LENGTH / 2;
  const mingled = sample.map((_, index) => sample[(index % 2) * half + Math.floor(index / 2)]);
  const element = el(
    "span.parade",
    el("span.parade-line", ...[...mingled, ...mingled].map((face) => card(face))),
  );
  element.ariaHidden = "true";
  return element;
}
