/** @import {Deck, Position, Reply, Seat} from "../types.js" */
/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */

import { introduce } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { el, fill, refill, styled, times } from "../core/dom.js";
import { fitted } from "../core/sizing.js";
import { counted, words } from "../core/settings.js";
import { spotOf } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { cardBack, cardIn } from "../components/cards.js";
import { heading } from "../components/layout.js";
import { Hand } from "./hand.js";
import { Pace } from "./pace.js";
import { Player } from "./player.js";

const MOST_PILES_DRAWN = 9;
const MOST_COUNTERS_DRAWN = 19;

/** Everything that lies on the table, drawn from a position. */
export class Board {
  /** @type {Position} */
  position;
  /** @type {Seat[]} */
  seats = [];
  /** @type {number | null} */
  you = null;
  /** Whose fan is spread in the middle. @type {number | null} */
  offering = null;
  /** @type {Map<number, Player>} */
  #players = new Map();
  #row = el(".others");
  #prompt = el("p.prompt.told");
  #air = el(".air");
  middle = el(".middle");
  ownPile = el(".own-pile");
  common = el(".common");
  /** The place for Hint or Skip. */
  extraKey = el(".extra-key");
  /** What a tap on another player does just now. @type {((seat: number) => void) | null} */
  onPlayerTap = null;
  #places = el(".places");
  keys = el(".table-keys");

  /** @param {Deck} deck @param {Reply} reply */
  constructor(deck, reply) {
    this.deck = deck;
    this.pace = new Pace(this.#air);
    this.hand = new Hand(deck, this.pace);
    const none = () => reply.seats.map(() => 0);
    const counters = reply.seats.map(() => deck.counters);
    this.position = { hand: [], handSizes: none(), laid: [], laidCounts: none(), counters, pool: 0, part: 1 };
    const drawn = deck.cards.some((each) => each.picture?.standIn);
    const note = [words(reply.isQuick ? "quick" : "full"), drawn && words("standInCards")].filter(Boolean);
    const prompt = el(".prompt-place", this.#prompt);
    // Large text leaves room only for the prompt, the hand and the choices. The rest is under My cards.
    const things = preferences.largeText
      ? [
          el(".far", this.#row, this.ownPile, this.common, prompt, this.hand.element),
          el(".near", this.middle, this.keys),
        ]
      : [
          this.#row,
          this.ownPile,
          this.common,
          prompt,
          this.middle,
          this.hand.element,
          this.#places,
          this.keys,
        ];
    this.element = el(
      ".board",
      el(".wall.rays"),
      el(".felt.cloth.rays"),
      heading(deck.title, note.join(" · ")),
      ...things,
      this.#air,
    );
  }

  /** Seat everyone else in order, starting on the viewer's left. @param {Reply} reply */
  seatPlayers({ seats, you }) {
    const unchanged = you === this.you && JSON.stringify(seats) === JSON.stringify(this.seats);
    if (unchanged) return;
    if (you !== this.you) Object.assign(this.position, { hand: [], laid: [] });
    Object.assign(this, { seats, you });
    const others = seats.map((_, step) => ((you ?? 0) + step) % seats.length).filter((seat) => seat !== you);
    this.#players = new Map(others.map((seat) => [seat, new Player(this.deck, seats[seat], seat)]));
    styled(fill(this.#row, ...[...this.#players.values()].map((player) => player.element)), {
      count: others.length,
    });
    for (const [seat, player] of this.#players) onTap(player.element, () => this.onPlayerTap?.(seat));
  }

  draw() {
    const { position, you, seats } = this;
    this.drawPlayers();
    // In part two a player's own families take the place of a hand.
    this.hand.show(position.part === 2 ? position.laid.flat() : position.hand);
    const { laidCounts, counters, pool } = position;
    const own = you === null ? null : [laidCounts[you], counters[you]];
    refill(this.ownPile, own, () => (you === null ? [] : this.#ownPile(you)));
    refill(this.#places, you === null && [seats, laidCounts, counters], () =>
      seats.map((_, seat) => you === null && this.#place(seat)),
    );
    if (this.deck.counters) refill(this.common, pool, () => this.#pool());
    else refill(this.common, laidCounts, () => this.#pairsFound());
  }

  drawPlayers() {
    for (const [seat, player] of this.#players) player.show(this.position, seat === this.offering);
  }

  /** @param {string} text */
  say(text) {
    if (this.#prompt.textContent !== text) fill(this.#prompt, fitted(text));
  }

  /** Put something in the middle of the table. @param {string} kind @param {...Child} children */
  present(kind, ...children) {
    this.element.dataset.showing = kind;
    fill(this.middle, ...children);
    this.hand.raise([]);
    this.onPlayerTap = null;
    // A step is told as it is acted out.
    if (kind !== "step") introduce(this.middle);
  }

  /** Everyone is calm except those named. The first named is picked out. @param {...[number, Mood]} feelings */
  react(...feelings) {
    for (const [seat, player] of this.#players) {
      player.feel(feelings.find(([who]) => who === seat)?.[1] ?? "calm");
      player.element.classList.toggle("active", feelings[0]?.[0] === seat);
    }
  }

  /** Where a seat's cards are. @param {number} seat */
  spotOfSeat(seat) {
    const player = this.#players.get(seat);
    return player ? spotOf(player.grip) : { ...spotOf(this.hand.element), width: 150 };
  }

  spotOfPool() {
    return spotOf(this.common.querySelector(".bowl") ?? this.common);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seat === this.you ? words("you") : this.seats[seat].name;
  }

  /** A card's face, or its back if this screen may not see it. @param {number | undefined} id */
  cardOf(id) {
    return id === undefined ? cardBack(this.deck) : cardIn(this.deck, id);
  }

  /** @param {number} you */
  #ownPile(you) {
    const { position, deck } = this;
    const tallies = () => [
      counted("families", position.laidCounts[you]),
      counted("counters", position.counters[you]),
    ];
    const lines = deck.counters ? [words("you"), ...tallies()] : [words("yourPairs")];
    return [this.#piles(you), el("p", ...lines.map((line) => fitted(line)))];
  }

  /** What lies before a player, for a screen that shows only the table. @param {number} seat */
  #place(seat) {
    const counters = this.deck.counters > 0 && fitted(counted("counters", this.position.counters[seat]));
    return el(".place", this.#piles(seat), fitted(this.seats[seat].name, "display"), counters);
  }

  /** @param {number} seat */
  #piles(seat) {
    const count = Math.min(this.position.laidCounts[seat], MOST_PILES_DRAWN);
    const piles = times(count, (place) => styled(el(".pile", cardBack(this.deck)), { place }));
    return styled(el(".piles", ...piles), { count });
  }

  #pool() {
    const { pool } = this.position;
    // A sunflower's spiral packs any number of them evenly.
    const heap = times(Math.min(pool, MOST_COUNTERS_DRAWN), (index) => {
      const [reach, angle] = [Math.sqrt(index + 0.4), index * 2.4];
      return styled(el("i.counter"), { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
    });
    return [el(".bowl", ...heap), el("p", fitted(words("pool")), fitted(counted("counters", pool)))];
  }

  #pairsFound() {
    const total = (this.deck.cards.length - 1) / 2;
    const found = this.position.laidCounts.reduce((sum, count) => sum + count, 0);
    return [
      el(".dots", ...times(total, (index) => el(index < found ? "i.lit" : "i"))),
      el("p", fitted(words("pairsFound", { found, total }))),
    ];
  }
}
