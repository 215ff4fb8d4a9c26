/** Animations that games with hands share: dealing, passing cards, laying down a set and going out. */

/** @import {Mood} from "../components/portraits.js" */
/** @import {StepHandler} from "../rules/types.js" */
/** @import {Step} from "../types.js" */
/** @import {HandBoard} from "./hand_board.js" */
/** @import {Spot} from "./pace.js" */

import { createCardBack, createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, times } from "../core/dom.js";
import { getSpot } from "../core/stage.js";
import { FLIGHT_MS, GLANCE_MS, SWELL, hideUntilLanded, showSpotlight } from "./animations.js";
import { createLabelledCards } from "./scenes.js";
import { createSetWithLine, getLinePause, getSetLine } from "./set_lines.js";

/**
 * @typedef {object} HandStepFields
 * @property {number} seat
 * @property {number} other
 * @property {number[]} cards empty unless this screen may see them
 * @property {number[]} [order] for the deal, the seat that each card goes to
 */
/** @typedef {Step & HandStepFields} HandStep */

const DEAL_MS = 2000;
const DEALT_FLIGHT_MS = 380;
const MAX_CARDS_IN_FLIGHT = 6;

/** @type {StepHandler<HandBoard, HandStep>} */
export const DEAL_STEP = { animate: animateDeal, tune: [0, 2, 4, 7, 9] };

/**
 * Create the handler for a player's having nothing left.
 * @param {Mood} mood
 * @returns {StepHandler<HandBoard, HandStep>}
 */
export function createOutStep(mood) {
  return {
    async animate(board, { seat }) {
      board.setMoods([seat, mood]);
      await showSpotlight(board, createPortrait(board.seats[seat].character, mood));
    },
    leavesViewerOut: (board, { seat }) => seat === board.you,
  };
}

/** @param {HandBoard} board @param {HandStep} step */
async function animateDeal(board, { seat: dealer, order = [], cards }) {
  const { position, pace, deck, hand } = board;
  const stock = createCardBack(deck);
  // The hand is laid out once, and every place measured, before anything moves.
  position.hand = cards;
  board.draw();
  hand.conceal();
  board.present("step", el(".stock", stock));
  board.setMoods([dealer, "glad"]);
  const from = getSpot(stock);
  const toCome = [...cards];
  const deals = order.map((seat) => {
    const id = seat === board.you ? toCome.shift() : undefined;
    const place = id === undefined ? undefined : hand.findCard(id);
    return { seat, id, to: place ? getSpot(place) : board.getSeatSpot(seat) };
  });
  const interval = DEAL_MS / order.length;
  const ms = Math.min(DEALT_FLIGHT_MS, MAX_CARDS_IN_FLIGHT * interval);
  const spots = deals.map(({ to }) => to);
  const flights = pace.stream(() => createCardBack(deck), from, spots, interval, ms);
  const landings = deals.map(async ({ seat, id }, turn) => {
    await pace.wait(turn * interval + ms);
    position.handSizes[seat] += 1;
    if (id !== undefined) hand.reveal(id);
    // Once a round, since each change costs a repaint.
    if (seat === dealer && !pace.skipping) board.drawPlayers();
  });
  await Promise.all([flights, ...landings]);
  board.drawPlayers();
  board.present("step");
  await pace.wait(GLANCE_MS);
}

/**
 * Show a set with its line, then lay it face down.
 * @param {HandBoard} board
 * @param {HandStep} step
 * @param {{size: number, readingMs: number}} options `size` is needed when this screen may not see the cards
 */
export async function animateLayDown(board, { seat, cards }, { size, readingMs }) {
  const { position, pace, deck } = board;
  const isYours = seat === board.you;
  const backs = () => createFan(times(size, () => createCardBack(deck)));
  const hasLine = Boolean(getSetLine(board, cards));
  const faces = () => (hasLine ? createSetWithLine(board, cards) : createLabelledCards(board, cards, 0.95));
  const shown = cards.length ? faces() : el("span.labelled", backs());
  position.handSizes[seat] -= size;
  position.hand = position.hand.filter((id) => !cards.includes(id));
  board.present("step", el(".spotlight", shown));
  board.setMoods([seat, "glad"]);
  board.draw();
  await pace.animate(shown, SWELL, 300);
  await pace.wait(cards.length ? readingMs : GLANCE_MS);
  if (hasLine) await pace.wait(getLinePause(board, cards));

  const to = isYours ? { ...getSpot(board.ownPile), width: 70 } : board.getSeatSpot(seat);
  const spots = [...shown.querySelectorAll(".card")].map((each) =>
    getSpot(/** @type {HTMLElement} */ (each)),
  );
  board.present("step");
  await Promise.all(spots.map((spot) => pace.fly(createCardBack(deck), spot, to, 350)));
  position.laidCounts[seat] += 1;
  if (isYours) position.laid = [...position.laid, cards];
}

/**
 * Take cards from a seat, and return where they were.
 * @param {HandBoard} board @param {number} seat @param {number[]} cards
 */
export function takeCardsFrom(board, seat, cards) {
  if (seat !== board.you) return board.getSeatSpot(seat);
  const held = board.hand.findCard(cards[0]);
  board.removeFromHand(cards);
  return held ? getSpot(held) : board.getSeatSpot(seat);
}

/**
 * Fly cards to a seat: face down, unless this screen may see them.
 * @param {HandBoard} board @param {number} seat @param {number[]} cards @param {Spot} from
 */
export async function flyCardsTo(board, seat, cards, from) {
  const { pace } = board;
  if (seat === board.you) board.addToHand(cards);
  board.draw();
  const flights = (cards.length ? cards : [undefined]).map((id, index) => {
    const place = id === undefined ? undefined : board.hand.findCard(id);
    const flight = pace.fly(
      board.createCard(id),
      from,
      place ?? board.getSeatSpot(seat),
      FLIGHT_MS,
      index * 60,
    );
    return place ? hideUntilLanded(place, flight) : flight;
  });
  await Promise.all(flights);
}
