/** How each event of this rule set is shown. */

/** @import {Spot} from "../../table/pace.js" */
/** @import {StepHandler} from "../types.js" */
/** @import {FamiliesBoard} from "./board.js" */
/** @import {FamiliesCode, FamiliesStep} from "./types.js" */

import { createPortrait } from "../../components/portraits.js";
import { el, times } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { FLIGHT_MS, GLANCE_MS, READING_MS, SWELL, showSpotlight } from "../../table/animations.js";
import {
  DEAL_STEP,
  animateLayDown,
  createOutStep,
  flyCardsTo,
  takeCardsFrom,
} from "../../table/hand_animations.js";
import { createExchange, createLabelledCards, createSpeaker } from "../../table/scenes.js";

/** @type {Record<FamiliesCode, StepHandler<FamiliesBoard, FamiliesStep>>} */
export const STEPS = {
  race: { animate: animateRace, tune: [7, 7, 12] },
  staked: { animate: animateStake, tune: [19, 21] },
  dealt: DEAL_STEP,
  asked: { animate: animateAsk, sharedMs: 1700 },
  gave: { animate: animateGive, tune: [4, 9] },
  refused: { animate: animateRefusal, tune: [4, 0], sharedMs: 1450 },
  completed: {
    animate: (board, step) =>
      animateLayDown(board, step, { size: step.cards.length, readingMs: READING_MS * 1.2 }),
    tune: [4, 7, 12],
  },
  out: createOutStep("oh"),
  "won-part-one": { animate: animateWin, tune: [0, 4, 7, 12] },
  "part-two": { animate: animatePartTwo, tune: [7, 7, 12], leavesViewerOut: hasNoFamilies },
  "dropped-out": createOutStep("oh"),
  "won-pool": { animate: animateWin },
  "won-race": { animate: animateWin },
};

/** Whether the viewer has a seat but no families. @param {FamiliesBoard} board */
function hasNoFamilies({ you, position }) {
  return you !== null && position.laidCounts[you] === 0;
}

/** @param {FamiliesBoard} board */
async function animateRace(board) {
  board.position.isRace = true;
  const placard = el(".placard", el("h2", translate("race")), el("p", translate("raceNote")));
  await showSpotlight(board, placard, READING_MS * 1.5);
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animateStake(board, { count }) {
  const { position, seats } = board;
  board.present("step");
  await Promise.all(
    seats.map((_, seat) => throwCounters(board, count, board.getSeatSpot(seat), board.getPoolSpot())),
  );
  position.counters = position.counters.map((own) => own - count);
  position.pool += count * seats.length;
  board.draw();
  await board.pace.wait(GLANCE_MS);
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animateAsk(board, { seat, other, cards, speech }) {
  const asker = createSpeaker(board, seat, "calm", speech);
  board.present(
    "step",
    createExchange(asker, createLabelledCards(board, cards), createSpeaker(board, other, "thinking", null)),
  );
  board.setMoods([seat, "calm"], [other, "thinking"]);
  await board.pace.animate(/** @type {HTMLElement} */ (asker.querySelector(".bubble")), SWELL, 250);
  // Someone who has just asked, or is about to answer, does not need time to read it.
  await board.pace.wait([seat, other].includes(board.you ?? -1) ? GLANCE_MS : READING_MS + 250);
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animateGive(board, { seat, other, cards, speech }) {
  const { position } = board;
  const wanted = createLabelledCards(board, cards);
  board.present(
    "step",
    createExchange(
      createSpeaker(board, other, "glad", null),
      wanted,
      createSpeaker(board, seat, "oh", speech),
    ),
  );
  board.setMoods([other, "glad"], [seat, "oh"]);
  const from = takeCardsFrom(board, seat, cards);
  const tally = position.part === 2 ? position.laidCounts : position.handSizes;
  tally[seat] -= 1;
  tally[other] += 1;
  await flyCardsTo(board, other, cards, from);
  await board.pace.wait(READING_MS - FLIGHT_MS);
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animateRefusal(board, { seat, other, cards, speech }) {
  const wanted = createLabelledCards(board, cards);
  const refuser = createSpeaker(board, seat, "glad", speech);
  wanted.classList.add("absent");
  refuser.classList.add("refusing");
  board.present("step", createExchange(createSpeaker(board, other, "oh", null), wanted, refuser));
  board.setMoods([seat, "glad"], [other, "oh"]);
  await board.pace.animate(/** @type {HTMLElement} */ (refuser.querySelector(".bubble")), SWELL, 250);
  await board.pace.wait(seat === board.you ? GLANCE_MS : READING_MS);
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animateWin(board, { seat, count }) {
  board.setMoods([seat, "glad"]);
  board.position.pool -= count;
  board.draw();
  await Promise.all([
    throwCounters(board, count, board.getPoolSpot(), board.getSeatSpot(seat)),
    showSpotlight(board, createPortrait(board.seats[seat].character, "glad"), READING_MS),
  ]);
  board.position.counters[seat] += count;
}

/** @param {FamiliesBoard} board @param {FamiliesStep} step */
async function animatePartTwo(board, { seat }) {
  board.position.part = 2;
  board.setMoods([seat, "thinking"]);
  board.draw();
  const note = el("p", translate(hasNoFamilies(board) ? "partTwoWatch" : "partTwoNote"));
  await showSpotlight(board, el(".placard", el("h2", translate("partTwo")), note), READING_MS * 2.5);
}

/** @param {FamiliesBoard} board @param {number} count @param {Spot} from @param {Spot} to */
function throwCounters(board, count, from, to) {
  const [start, end] = [from, to].map((spot) => ({ ...spot, width: 44 }));
  return Promise.all(
    times(count, (index) => board.pace.fly(el("i.counter"), start, end, 700, (index * 400) / count)),
  );
}
