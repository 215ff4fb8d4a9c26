/** Acting out what happened, one step at a time, slowly enough for a child to follow. */

/** @import {Step} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {Spot} from "./pace.js" */

import { announce } from "../accessibility/narration.js";
import { playTune } from "../accessibility/sounds.js";
import { createCardBack, createFan } from "../components/cards.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { getSpot } from "../core/stage.js";
import { createExchange, createLabelledCards, createSecretCard, createSpeaker } from "./scenes.js";

const FLIGHT_MS = 550;
const GLANCE_MS = 500;
const READING_MS = 1200;
const DEAL_MS = 2000;
const DEALT_FLIGHT_MS = 380;
const MAX_CARDS_IN_FLIGHT = 6;
const SWELL = [{ scale: 0.6, opacity: 0 }, { scale: 1.05, opacity: 1, offset: 0.7 }, { scale: 1 }];

// Some steps are shorter for the player who knows them already. These are their full lengths.
/** @type {Record<string, number>} */
const FULL_MS = { drew: 2000, paired: 1500, asked: 1700, refused: 1450 };

/** @param {Board} board @param {Step} step @param {boolean} inStep with other screens at the table */
export async function animateStep(board, step, inStep) {
  // A card just taken is named once it has been turned over.
  if (step.code !== "drew" || step.seat !== board.you) board.setPrompt(step.say);
  playTune(step.code);
  await Promise.all([
    announce(step.say, { fast: board.pace.hurried }),
    ACTS[step.code](board, step),
    inStep && board.pace.wait(FULL_MS[step.code] ?? 0),
  ]);
  board.draw();
}

/** @type {Record<string, (board: Board, step: Step) => Promise<unknown>>} */
const ACTS = {
  staked,
  dealt,
  drew,
  paired: laid,
  completed: laid,
  asked,
  gave,
  refused,
  out,
  "dropped-out": out,
  "won-part-one": won,
  "won-pool": won,
  "part-two": partTwo,
};

/** @param {Board} board @param {Step} step */
async function staked(board, { count }) {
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

/** @param {Board} board @param {Step} step */
async function dealt(board, { seat: dealer, order = [], cards }) {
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
    // Once a round, since each change costs a painting.
    if (seat === dealer && !pace.skipping) board.drawPlayers();
  });
  await Promise.all([flights, ...landings]);
  board.drawPlayers();
  board.present("step");
  await pace.wait(GLANCE_MS);
}

/** @param {Board} board @param {Step} step */
async function drew(board, { seat: taker, other: offerer, cards, say }) {
  const { position, pace } = board;
  const tapped = /** @type {HTMLElement | null} */ (board.middle.querySelector(".taken"));
  let from = tapped ? getSpot(tapped) : board.getSeatSpot(offerer);
  board.offering = null;
  board.setMoods([taker, "thinking"]);

  if (taker === board.you) {
    const shown = createLabelledCards(board, cards);
    board.present("step", el(".spotlight", shown));
    position.handSizes[offerer] -= 1;
    board.draw();
    const face = /** @type {HTMLElement} */ (shown.querySelector(".card"));
    await hideUntilLanded(shown, pace.fly(board.createCard(undefined), from, face, 300));
    board.setPrompt(say);
    await pace.animate(face, [{ scale: "0 1" }, { scale: "1 1" }], 250);
    await pace.wait(READING_MS - 300);
    from = getSpot(face);
    board.present("step");
  } else {
    const between = el(
      ".exchanged",
      cards.length ? createLabelledCards(board, cards) : createSecretCard(board),
    );
    const scene = createExchange(
      createSpeaker(board, offerer, "calm", null),
      between,
      createSpeaker(board, taker, "thinking", null),
    );
    board.present("step", scene);
    board.hand.raise(cards);
    await pace.wait(READING_MS - 400);
    from = takeCardsFrom(board, offerer, cards);
    position.handSizes[offerer] -= 1;
    setChildren(between);
    if (cards.some((id) => board.deck.cards[id].set === board.deck.oddSet)) board.setMoods([taker, "oh"]);
  }
  position.handSizes[taker] += 1;
  await flyCardsTo(board, taker, cards, from);
}

/** A pair or a family goes face down. @param {Board} board @param {Step} step */
async function laid(board, { code, seat, cards }) {
  const { position, pace, deck } = board;
  const isYours = seat === board.you;
  const size = code === "paired" ? 2 : cards.length;
  const backs = () => createFan(times(size, () => createCardBack(deck)));
  const shown = cards.length ? createLabelledCards(board, cards, 0.95) : el("span.labelled", backs());
  position.handSizes[seat] -= size;
  position.hand = position.hand.filter((id) => !cards.includes(id));
  board.present("step", el(".spotlight", shown));
  board.setMoods([seat, "glad"]);
  board.draw();
  await pace.animate(shown, SWELL, 300);
  await pace.wait(cards.length ? READING_MS * (code === "paired" ? 0.7 : 1.2) : GLANCE_MS);

  const to = isYours ? { ...getSpot(board.ownPile), width: 70 } : board.getSeatSpot(seat);
  const spots = [...shown.querySelectorAll(".card")].map((each) =>
    getSpot(/** @type {HTMLElement} */ (each)),
  );
  board.present("step");
  await Promise.all(spots.map((spot) => pace.fly(createCardBack(deck), spot, to, 350)));
  position.laidCounts[seat] += 1;
  if (isYours) position.laid = [...position.laid, cards];
}

/** @param {Board} board @param {Step} step */
async function asked(board, { seat, other, cards, speech }) {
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

/** @param {Board} board @param {Step} step */
async function gave(board, { seat, other, cards, speech }) {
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

/** @param {Board} board @param {Step} step */
async function refused(board, { seat, other, cards, speech }) {
  const wanted = createLabelledCards(board, cards);
  const refuser = createSpeaker(board, seat, "glad", speech);
  wanted.classList.add("absent");
  refuser.classList.add("refusing");
  board.present("step", createExchange(createSpeaker(board, other, "oh", null), wanted, refuser));
  board.setMoods([seat, "glad"], [other, "oh"]);
  await board.pace.animate(/** @type {HTMLElement} */ (refuser.querySelector(".bubble")), SWELL, 250);
  await board.pace.wait(seat === board.you ? GLANCE_MS : READING_MS);
}

/** @param {Board} board @param {Step} step */
async function out(board, { seat }) {
  const mood = board.deck.ruleSet === "old-maid" ? "glad" : "oh";
  board.setMoods([seat, mood]);
  await showSpotlight(board, createPortrait(board.seats[seat].character, mood));
}

/** @param {Board} board @param {Step} step */
async function won(board, { seat, count }) {
  board.setMoods([seat, "glad"]);
  board.position.pool -= count;
  board.draw();
  await Promise.all([
    throwCounters(board, count, board.getPoolSpot(), board.getSeatSpot(seat)),
    showSpotlight(board, createPortrait(board.seats[seat].character, "glad"), READING_MS),
  ]);
  board.position.counters[seat] += count;
}

/** @param {Board} board @param {Step} step */
async function partTwo(board, { seat }) {
  board.position.part = 2;
  board.setMoods([seat, "thinking"]);
  board.draw();
  const watches = board.you !== null && board.position.laidCounts[board.you] === 0;
  const note = el("p", translate(watches ? "partTwoWatch" : "partTwoNote"));
  await showSpotlight(board, el(".placard", el("h2", translate("partTwo")), note), READING_MS * 2.5);
}

/** @param {Board} board @param {HTMLElement} what @param {number} [longer] */
export async function showSpotlight(board, what, longer = 0) {
  board.present("step", el(".spotlight", what));
  await board.pace.animate(what, SWELL, 300);
  await board.pace.wait(READING_MS + longer);
}

/** Take cards out of a seat's hands, and say where they were. @param {Board} board @param {number} seat @param {number[]} cards */
function takeCardsFrom(board, seat, cards) {
  if (seat !== board.you) return board.getSeatSpot(seat);
  const { position } = board;
  const held = board.hand.findCard(cards[0]);
  position.hand = position.hand.filter((id) => !cards.includes(id));
  position.laid = position.laid.filter((family) => !family.includes(cards[0]));
  return held ? getSpot(held) : board.getSeatSpot(seat);
}

/**
 * Fly cards into a seat's hands: face down, unless this screen may see them.
 * @param {Board} board @param {number} seat @param {number[]} cards @param {import("./pace.js").Spot} from
 */
async function flyCardsTo(board, seat, cards, from) {
  const { position, pace } = board;
  if (seat === board.you) {
    if (position.part === 2) position.laid = [...position.laid, cards];
    else position.hand = [...position.hand, ...cards];
  }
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

/** Keep something unseen until its flight lands. @param {HTMLElement} element @param {Promise<void>} flight */
async function hideUntilLanded(element, flight) {
  element.style.visibility = "hidden";
  await flight;
  element.style.visibility = "";
}

/** @param {Board} board @param {number} count @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function throwCounters(board, count, from, to) {
  const [start, end] = [from, to].map((spot) => ({ ...spot, width: 44 }));
  return Promise.all(
    times(count, (index) => board.pace.fly(el("i.counter"), start, end, 700, (index * 400) / count)),
  );
}
