/** @import {Board} from "./board.js" */
/** @import {Step} from "../types.js" */
/** Acting out what happened, one step at a time, slowly enough for a child to follow. */

import { announce } from "../accessibility/narration.js";
import { chime } from "../accessibility/sounds.js";
import { el, fill, times } from "../core/dom.js";
import { words } from "../core/settings.js";
import { spotOf } from "../core/stage.js";
import { cardBack, fan } from "../components/cards.js";
import { portrait } from "../components/portraits.js";
import { exchange, labelled, secretCard, speaker } from "./scenes.js";

const FLIGHT_MS = 550;
const GLANCE_MS = 500;
const READING_MS = 1200;
const DEAL_MS = 2000;
const DEALT_FLIGHT_MS = 380;
const MOST_IN_A_STREAM = 6;
const SWELL = [{ scale: 0.6, opacity: 0 }, { scale: 1.05, opacity: 1, offset: 0.7 }, { scale: 1 }];

// Some steps are shorter for the player who knows them already. These are their full lengths.
/** @type {Record<string, number>} */
const FULL_MS = { drew: 2000, paired: 1500, asked: 1700, refused: 1450 };

/** @param {Board} board @param {Step} step @param {boolean} inStep with other screens at the table */
export async function actOut(board, step, inStep) {
  // A card just taken is named once it has been turned over.
  if (step.code !== "drew" || step.seat !== board.you) board.say(step.say);
  chime(step.code);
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
    seats.map((_, seat) => throwCounters(board, count, board.spotOfSeat(seat), board.spotOfPool())),
  );
  position.counters = position.counters.map((own) => own - count);
  position.pool += count * seats.length;
  board.draw();
  await board.pace.wait(GLANCE_MS);
}

/** @param {Board} board @param {Step} step */
async function dealt(board, { seat: dealer, order = [], cards }) {
  const { position, pace, deck, hand } = board;
  const stock = cardBack(deck);
  // The hand is laid out once, and every place measured, before anything moves.
  position.hand = cards;
  board.draw();
  hand.conceal();
  board.present("step", el(".stock", stock));
  board.react([dealer, "glad"]);
  const from = spotOf(stock);
  const toCome = [...cards];
  const deals = order.map((seat) => {
    const id = seat === board.you ? toCome.shift() : undefined;
    const place = id === undefined ? undefined : hand.cardElement(id);
    return { seat, id, to: place ? spotOf(place) : board.spotOfSeat(seat) };
  });
  const interval = DEAL_MS / order.length;
  const ms = Math.min(DEALT_FLIGHT_MS, MOST_IN_A_STREAM * interval);
  const spots = deals.map(({ to }) => to);
  const flights = pace.stream(() => cardBack(deck), from, spots, interval, ms);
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
  let from = tapped ? spotOf(tapped) : board.spotOfSeat(offerer);
  board.offering = null;
  board.react([taker, "thinking"]);

  if (taker === board.you) {
    const shown = labelled(board, cards);
    board.present("step", el(".spotlight", shown));
    position.handSizes[offerer] -= 1;
    board.draw();
    const face = /** @type {HTMLElement} */ (shown.querySelector(".card"));
    await arrive(shown, pace.fly(board.cardOf(undefined), from, face, 300));
    board.say(say);
    await pace.animate(face, [{ scale: "0 1" }, { scale: "1 1" }], 250);
    await pace.wait(READING_MS - 300);
    from = spotOf(face);
    board.present("step");
  } else {
    const between = el(".exchanged", cards.length ? labelled(board, cards) : secretCard(board));
    const scene = exchange(
      speaker(board, offerer, "calm", null),
      between,
      speaker(board, taker, "thinking", null),
    );
    board.present("step", scene);
    board.hand.raise(cards);
    await pace.wait(READING_MS - 400);
    from = takeFrom(board, offerer, cards);
    position.handSizes[offerer] -= 1;
    fill(between);
    if (cards.some((id) => board.deck.cards[id].set === board.deck.oddSet)) board.react([taker, "oh"]);
  }
  position.handSizes[taker] += 1;
  await bringTo(board, taker, cards, from);
}

/** A pair or a family goes face down. @param {Board} board @param {Step} step */
async function laid(board, { code, seat, cards }) {
  const { position, pace, deck } = board;
  const isYours = seat === board.you;
  const size = code === "paired" ? 2 : cards.length;
  const backs = () => fan(times(size, () => cardBack(deck)));
  const shown = cards.length ? labelled(board, cards, 0.95) : el("span.labelled", backs());
  position.handSizes[seat] -= size;
  position.hand = position.hand.filter((id) => !cards.includes(id));
  board.present("step", el(".spotlight", shown));
  board.react([seat, "glad"]);
  board.draw();
  await pace.animate(shown, SWELL, 300);
  await pace.wait(cards.length ? READING_MS * (code === "paired" ? 0.7 : 1.2) : GLANCE_MS);

  const to = isYours ? { ...spotOf(board.ownPile), width: 70 } : board.spotOfSeat(seat);
  const spots = [...shown.querySelectorAll(".card")].map((each) => spotOf(/** @type {HTMLElement} */ (each)));
  board.present("step");
  await Promise.all(spots.map((spot) => pace.fly(cardBack(deck), spot, to, 350)));
  position.laidCounts[seat] += 1;
  if (isYours) position.laid = [...position.laid, cards];
}

/** @param {Board} board @param {Step} step */
async function asked(board, { seat, other, cards, speech }) {
  const asker = speaker(board, seat, "calm", speech);
  board.present("step", exchange(asker, labelled(board, cards), speaker(board, other, "thinking", null)));
  board.react([seat, "calm"], [other, "thinking"]);
  await board.pace.animate(/** @type {HTMLElement} */ (asker.querySelector(".bubble")), SWELL, 250);
  // Someone who has just asked, or is about to answer, does not need time to read it.
  await board.pace.wait([seat, other].includes(board.you ?? -1) ? GLANCE_MS : READING_MS + 250);
}

/** @param {Board} board @param {Step} step */
async function gave(board, { seat, other, cards, speech }) {
  const { position } = board;
  const wanted = labelled(board, cards);
  board.present(
    "step",
    exchange(speaker(board, other, "glad", null), wanted, speaker(board, seat, "oh", speech)),
  );
  board.react([other, "glad"], [seat, "oh"]);
  const from = takeFrom(board, seat, cards);
  const tally = position.part === 2 ? position.laidCounts : position.handSizes;
  tally[seat] -= 1;
  tally[other] += 1;
  await bringTo(board, other, cards, from);
  await board.pace.wait(READING_MS - FLIGHT_MS);
}

/** @param {Board} board @param {Step} step */
async function refused(board, { seat, other, cards, speech }) {
  const wanted = labelled(board, cards);
  const refuser = speaker(board, seat, "glad", speech);
  wanted.classList.add("absent");
  refuser.classList.add("refusing");
  board.present("step", exchange(speaker(board, other, "oh", null), wanted, refuser));
  board.react([seat, "glad"], [other, "oh"]);
  await board.pace.animate(/** @type {HTMLElement} */ (refuser.querySelector(".bubble")), SWELL, 250);
  await board.pace.wait(seat === board.you ? GLANCE_MS : READING_MS);
}

/** @param {Board} board @param {Step} step */
async function out(board, { seat }) {
  const mood = board.deck.ruleSet === "old-maid" ? "glad" : "oh";
  board.react([seat, mood]);
  await spotlight(board, portrait(board.seats[seat].character, mood));
}

/** @param {Board} board @param {Step} step */
async function won(board, { seat, count }) {
  board.react([seat, "glad"]);
  board.position.pool -= count;
  board.draw();
  await Promise.all([
    throwCounters(board, count, board.spotOfPool(), board.spotOfSeat(seat)),
    spotlight(board, portrait(board.seats[seat].character, "glad"), READING_MS),
  ]);
  board.position.counters[seat] += count;
}

/** @param {Board} board @param {Step} step */
async function partTwo(board, { seat }) {
  board.position.part = 2;
  board.react([seat, "thinking"]);
  board.draw();
  const watches = board.you !== null && board.position.laidCounts[board.you] === 0;
  const note = el("p", words(watches ? "partTwoWatch" : "partTwoNote"));
  await spotlight(board, el(".placard", el("h2", words("partTwo")), note), READING_MS * 2.5);
}

/** @param {Board} board @param {HTMLElement} what @param {number} [longer] */
export async function spotlight(board, what, longer = 0) {
  board.present("step", el(".spotlight", what));
  await board.pace.animate(what, SWELL, 300);
  await board.pace.wait(READING_MS + longer);
}

/** Take cards out of a seat's hands, and say where they were. @param {Board} board @param {number} seat @param {number[]} cards */
function takeFrom(board, seat, cards) {
  if (seat !== board.you) return board.spotOfSeat(seat);
  const { position } = board;
  const held = board.hand.cardElement(cards[0]);
  position.hand = position.hand.filter((id) => !cards.includes(id));
  position.laid = position.laid.filter((family) => !family.includes(cards[0]));
  return held ? spotOf(held) : board.spotOfSeat(seat);
}

/**
 * Fly cards into a seat's hands: face down, unless this screen may see them.
 * @param {Board} board @param {number} seat @param {number[]} cards @param {import("./pace.js").Spot} from
 */
async function bringTo(board, seat, cards, from) {
  const { position, pace } = board;
  if (seat === board.you) {
    if (position.part === 2) position.laid = [...position.laid, cards];
    else position.hand = [...position.hand, ...cards];
  }
  board.draw();
  const flights = (cards.length ? cards : [undefined]).map((id, index) => {
    const place = id === undefined ? undefined : board.hand.cardElement(id);
    const flight = pace.fly(board.cardOf(id), from, place ?? board.spotOfSeat(seat), FLIGHT_MS, index * 60);
    return place ? arrive(place, flight) : flight;
  });
  await Promise.all(flights);
}

/** Keep something unseen until its flight lands. @param {HTMLElement} element @param {Promise<void>} flight */
async function arrive(element, flight) {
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
