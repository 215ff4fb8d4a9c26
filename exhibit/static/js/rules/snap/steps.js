/** How each event of this rule set is shown. */

/** @import {Mood} from "../../components/portraits.js" */
/** @import {StepHandler} from "../types.js" */
/** @import {SnapBoard} from "./board.js" */
/** @import {SnapStep} from "./types.js" */

import { preferences } from "../../accessibility/preferences.js";
import { createPortrait } from "../../components/portraits.js";
import { el, setChildren, times } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { getSpot } from "../../core/stage.js";
import { READING_MS, SWELL } from "../../table/animations.js";
import { createLabelledCards } from "../../table/scenes.js";
import { createSetWithLine, getSetLine } from "../../table/set_lines.js";

const DEAL_MS = 1400;
const FLIGHT_MS = 280;
// A call made before the turning ends is taken to be late, so it must be quicker than anyone's eye.
const FLIP_MS = 90;
const BURST_MS = 750;
const MAX_CARDS_FLOWN = 6;
const BANG = [{ scale: 0, rotate: "-25deg" }, { scale: 1.2, rotate: "4deg", offset: 0.6 }, { scale: 1 }];
const SHAKE = [0, -14, 12, -9, 6, 0].map((angle) => ({ rotate: `${angle}deg` }));

/** @type {Record<SnapStep["code"], StepHandler<SnapBoard, SnapStep>>} */
export const STEPS = {
  dealt: { animate: animateDeal, tune: [0, 2, 4, 7, 9] },
  restocked: { animate: animateRestock },
  // A prompt that changed with every card would draw the eye from the piles.
  turned: { animate: animateTurn, tune: [0], setsOwnPrompt: () => true },
  called: { animate: animateCall, tune: [12, 19, 24] },
  matched: { animate: animateMatch },
  took: { animate: animateTake, tune: [4, 7, 12] },
  miscalled: { animate: animateWrongCall, tune: [3, 1, -2] },
  out: {
    async animate(board, { seat }) {
      await showBurst(board, seat, "oh", "snapOut", SWELL);
      setChildren(board.scene);
    },
    leavesViewerOut: (board) => board.seats.every(({ isPerson }, seat) => !isPerson || board.isOut(seat)),
  },
};

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateDeal(board, { seat: dealer, order = [] }) {
  const { pace, position } = board;
  const from = { ...getSpot(board.scene), width: getSpot(board.getPile(0)).width / 2 };
  const spots = board.seats.map((_, seat) => board.getSeatSpot(seat));
  const shown = order.slice(0, MAX_CARDS_FLOWN * spots.length).map((seat) => spots[seat]);
  board.setMoods([dealer, "glad"]);
  await pace.stream(() => board.createCard(undefined), from, shown, DEAL_MS / shown.length, FLIGHT_MS);
  for (const seat of order) position.stockSizes[seat] += 1;
}

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateRestock(board, { seat, count }) {
  board.clearOffer();
  await gatherPiles(board, [seat], seat);
  board.position.stockSizes[seat] = count;
}

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateTurn(board, { seat, cards }) {
  const { pace, position } = board;
  const pile = board.getPile(seat);
  board.clearOffer();
  board.setMoods([seat, "calm"]);
  await pace.fly(board.createCard(undefined), board.getSeatSpot(seat), pile, FLIGHT_MS);
  position.tops[seat] = cards[0];
  position.stockSizes[seat] -= 1;
  position.pileSizes[seat] += 1;
  position.turnsLeft -= 1;
  board.draw();
  const face = /** @type {HTMLElement} */ (pile.lastElementChild);
  await pace.animate(face, [{ scale: "0.3 1.12" }, { scale: "1 1" }], FLIP_MS);
}

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateCall(board, { seat, seats }) {
  board.clearOffer();
  board.markPiles(seats);
  await showBurst(board, seat, "glad", "snapCall", BANG);
}

/** Show the pair with its line. The line is then pinned up, so there is no wait to read it. */
async function animateMatch(/** @type {SnapBoard} */ board, /** @type {SnapStep} */ { cards }) {
  const line = getSetLine(board, cards);
  const pair = line ? createSetWithLine(board, cards) : createLabelledCards(board, cards, 0.95);
  setChildren(board.scene, el(".snap-match", pair));
  await board.pace.animate(pair, SWELL, 250);
  // Large text pins nothing up.
  await board.pace.wait(READING_MS * (line && preferences.largeText ? 2 : 1));
}

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateTake(board, { seat, seats, count }) {
  board.clearOffer();
  await gatherPiles(board, seats, seat);
  board.position.stockSizes[seat] += count;
}

/** @param {SnapBoard} board @param {SnapStep} step */
async function animateWrongCall(board, { seat, seats }) {
  const { pace, position } = board;
  board.clearOffer();
  await showBurst(board, seat, "oh", "snapOops", SHAKE);
  setChildren(board.scene);
  const from = board.getSeatSpot(seat);
  const flights = seats.map((other, place) => {
    position[position.stockSizes[seat] ? "stockSizes" : "pileSizes"][seat] -= 1;
    position.stockSizes[other] += 1;
    return pace.fly(board.createCard(undefined), from, board.getSeatSpot(other), FLIGHT_MS * 2, place * 100);
  });
  if (!position.pileSizes[seat]) position.tops[seat] = null;
  await Promise.all(flights);
}

/**
 * Show a player's face and a word in a star, while the others look on.
 * @param {SnapBoard} board @param {number} seat @param {Mood} mood @param {string} word a message's name
 * @param {Keyframe[]} entrance
 */
async function showBurst(board, seat, mood, word, entrance) {
  const face = createPortrait(board.seats[seat].character, mood);
  const burst = el(`.snap-burst.${mood}`, face, createFittedText(translate(word), "display"));
  /** @type {[number, Mood][]} */
  const onlookers = board.seats.map((_, other) => [other, mood === "glad" ? "oh" : "glad"]);
  board.setMoods([seat, mood], ...(word === "snapOut" ? [] : onlookers));
  setChildren(board.scene, burst);
  await board.pace.animate(burst, entrance, 280);
  await board.pace.wait(BURST_MS);
}

/** Empty some piles into a player's hands. @param {SnapBoard} board @param {number[]} seats @param {number} taker */
async function gatherPiles(board, seats, taker) {
  const { pace, position } = board;
  const to = board.getSeatSpot(taker);
  const flights = seats.flatMap((seat) => {
    const [from, top] = [getSpot(board.getPile(seat)), position.tops[seat] ?? undefined];
    const count = Math.min(MAX_CARDS_FLOWN, position.pileSizes[seat]);
    position.tops[seat] = null;
    position.pileSizes[seat] = 0;
    return times(count, (place) =>
      pace.fly(board.createCard(place ? undefined : top), from, to, FLIGHT_MS * 1.5, place * 50),
    );
  });
  board.draw();
  await Promise.all(flights);
}
