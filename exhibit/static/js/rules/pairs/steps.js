/** How each event of this rule set is shown. */

/** @import {StepHandler} from "../types.js" */
/** @import {PairsBoard} from "./board.js" */
/** @import {PairsStep} from "./types.js" */

import { announce } from "../../accessibility/narration.js";
import { preferences } from "../../accessibility/preferences.js";
import { createFan } from "../../components/cards.js";
import { el, setChildren, times } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { getSpot } from "../../core/stage.js";
import { FLIGHT_MS, GLANCE_MS, READING_MS, SWELL, hideUntilLanded } from "../../table/animations.js";
import { createSetWithLine, getSetLine } from "../../table/set_lines.js";
import { findUnlikePair } from "./likeness.js";
import { acceptEarlyTap } from "./moves.js";

const SPREAD_MS = 900;
const LINE_MS = 1400;
const LANDING = [{ opacity: 0.3, translate: "0 -60%", rotate: "-14deg", scale: 1.3 }, {}];
const HOP = [{ scale: 1 }, { scale: 1.14, offset: 0.4 }, { scale: 1 }];

/** @type {Record<PairsStep["code"], StepHandler<PairsBoard, PairsStep>>} */
export const STEPS = {
  spread: { animate: animateSpread },
  // A card is named only once it has been turned over.
  shown: { animate: animateShown, tune: [7], setsOwnPrompt: () => true },
  found: { animate: animateFound, tune: [7, 12, 16] },
  missed: { animate: animateMissed },
};

/** @param {PairsBoard} board @param {PairsStep} step */
async function animateSpread(board, { count, seat, say }) {
  // The example comes from the pack's order, so it says nothing about the deal.
  const example = findUnlikePair(board.deck);
  if (example) {
    board.setPrompt(translate("unlikePair"));
    const faces = example.map((id) => board.createCard(id));
    const shown = showLarge(board, el(".example-pair", createFan(faces, 1.05)), 2 * READING_MS);
    await Promise.all([shown, announce(translate("unlikePair"))]);
    setChildren(board.overlay);
    board.setPrompt(say);
  }
  Object.assign(board.position, { placeCount: count, remaining: times(count, (place) => place), turn: seat });
  board.showGrid("step");
  // None is ever quite transparent, since the browser would not paint it in time.
  const landings = board.places.map(async ({ sides }, place) => {
    const turn = board.pace.wait((SPREAD_MS * place) / count);
    await (preferences.lessMotion ? turn : hideUntilLanded(sides, turn));
    await board.pace.animate(sides, LANDING, 300, 0, "ease-out");
  });
  await Promise.all(landings);
}

/** @param {PairsBoard} board @param {PairsStep} step */
async function animateShown(board, { seat, places: [place], cards: [card], say }) {
  board.position.turn = seat;
  board.showGrid("step");
  await board.places[place].flip(board.pace, card);
  board.places[place].button.classList.remove("chosen");
  board.setPrompt(say);
  board.position.faceUp.push([place, card]);
  // Nobody is looking at the place that a computer chooses, so it needs time to be noticed.
  if (!board.seats[seat].isPerson || board.seats[seat].covered) {
    board.draw();
    await board.pace.wait(GLANCE_MS);
  }
}

/** @param {PairsBoard} board @param {PairsStep} step */
async function animateFound(board, { seat, places, cards }) {
  const { position, pace } = board;
  await Promise.all(places.map((place) => pace.animate(board.places[place].button, HOP, GLANCE_MS)));
  position.remaining = position.remaining.filter((place) => !places.includes(place));
  position.faceUp = [];
  board.draw();
  const pair = createSetWithLine(board, cards);
  await showLarge(board, pair, READING_MS + (getSetLine(board, cards) ? LINE_MS : 0));
  const spots = [...pair.querySelectorAll(".card")].map((card) => getSpot(/** @type {HTMLElement} */ (card)));
  setChildren(board.overlay);
  const finder = board.getSeatSpot(seat);
  await Promise.all(
    cards.map((id, index) => pace.fly(board.createCard(id), spots[index], finder, FLIGHT_MS)),
  );
  position.found[seat].push(cards);
  position.turns += 1;
}

/** @param {PairsBoard} board @param {PairsStep} step */
async function animateMissed(board, { seat, other, places }) {
  const { position, pace } = board;
  if (other === seat && seat === board.you) acceptEarlyTap(board);
  await pace.wait(READING_MS);
  await Promise.all(places.map((place) => board.places[place].flip(pace, undefined)));
  Object.assign(position, { faceUp: [], turns: position.turns + 1, turn: other });
}

/** Show something over the grid, and leave it there. @param {PairsBoard} board @param {HTMLElement} what @param {number} ms */
async function showLarge(board, what, ms) {
  setChildren(board.overlay, what);
  await board.pace.animate(what, SWELL, 350);
  await board.pace.wait(ms);
}
