/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Deck, Position, Seat, TableState} from "../types.js" */

import { introduce } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { createCardBack, createDeckCard } from "../components/cards.js";
import { createHeading } from "../components/layout.js";
import { el, renderIfChanged, setChildren, setCssVariables, times } from "../core/dom.js";
import { translate, translateCount } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";
import { getSpot } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { Hand } from "./hand.js";
import { Pace } from "./pace.js";
import { Player } from "./player.js";

const MAX_PILES_DRAWN = 9;
const MAX_COUNTERS_DRAWN = 19;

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
  extraButton = el(".extra-key");
  /** What a tap on another player does just now. @type {((seat: number) => void) | null} */
  onPlayerTap = null;
  #places = el(".places");
  buttons = el(".table-keys");

  /** @param {Deck} deck @param {TableState} state */
  constructor(deck, state) {
    this.deck = deck;
    this.pace = new Pace(this.#air);
    this.hand = new Hand(deck, this.pace);
    const none = () => state.seats.map(() => 0);
    const counters = state.seats.map(() => deck.counters);
    this.position = { hand: [], handSizes: none(), laid: [], laidCounts: none(), counters, pool: 0, part: 1 };
    const drawn = deck.cards.some((each) => each.picture?.standIn);
    const note = [translate(state.isQuick ? "quick" : "full"), drawn && translate("standInCards")].filter(
      Boolean,
    );
    const prompt = el(".prompt-place", this.#prompt);
    // Large text leaves room only for the prompt, the hand and the choices. The rest is under My cards.
    const things = preferences.largeText
      ? [
          el(".far", this.#row, this.ownPile, this.common, prompt, this.hand.element),
          el(".near", this.middle, this.buttons),
        ]
      : [
          this.#row,
          this.ownPile,
          this.common,
          prompt,
          this.middle,
          this.hand.element,
          this.#places,
          this.buttons,
        ];
    this.element = el(
      ".board",
      el(".wall.rays"),
      el(".felt.cloth.rays"),
      createHeading(deck.title, note.join(" · ")),
      ...things,
      this.#air,
    );
  }

  /** Seat everyone else in order, starting on the viewer's left. @param {TableState} state */
  seatPlayers({ seats, you }) {
    const unchanged = you === this.you && JSON.stringify(seats) === JSON.stringify(this.seats);
    if (unchanged) return;
    if (you !== this.you) Object.assign(this.position, { hand: [], laid: [] });
    Object.assign(this, { seats, you });
    const others = seats.map((_, step) => ((you ?? 0) + step) % seats.length).filter((seat) => seat !== you);
    this.#players = new Map(others.map((seat) => [seat, new Player(this.deck, seats[seat], seat)]));
    setCssVariables(setChildren(this.#row, ...[...this.#players.values()].map((player) => player.element)), {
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
    renderIfChanged(this.ownPile, own, () => (you === null ? [] : this.#ownPile(you)));
    renderIfChanged(this.#places, you === null && [seats, laidCounts, counters], () =>
      seats.map((_, seat) => you === null && this.#place(seat)),
    );
    if (this.deck.counters) renderIfChanged(this.common, pool, () => this.#pool());
    else renderIfChanged(this.common, laidCounts, () => this.#pairsFound());
  }

  drawPlayers() {
    for (const [seat, player] of this.#players) player.show(this.position, seat === this.offering);
  }

  /** @param {string} text */
  setPrompt(text) {
    if (this.#prompt.textContent !== text) setChildren(this.#prompt, createFittedText(text));
  }

  /** Put something in the middle of the table. @param {string} kind @param {...Child} children */
  present(kind, ...children) {
    this.element.dataset.showing = kind;
    setChildren(this.middle, ...children);
    this.hand.raise([]);
    this.onPlayerTap = null;
    // A step is told as it is acted out.
    if (kind !== "step") introduce(this.middle);
  }

  /** Everyone is calm except those named. The first named is picked out. @param {...[number, Mood]} moods */
  setMoods(...moods) {
    for (const [seat, player] of this.#players) {
      player.setMood(moods.find(([who]) => who === seat)?.[1] ?? "calm");
      player.element.classList.toggle("active", moods[0]?.[0] === seat);
    }
  }

  /** Where a seat's cards are. @param {number} seat */
  getSeatSpot(seat) {
    const player = this.#players.get(seat);
    return player ? getSpot(player.grip) : { ...getSpot(this.hand.element), width: 150 };
  }

  getPoolSpot() {
    return getSpot(this.common.querySelector(".bowl") ?? this.common);
  }

  /** @param {number} seat */
  getName(seat) {
    return seat === this.you ? translate("you") : this.seats[seat].name;
  }

  /** A card's face, or its back if this screen may not see it. @param {number | undefined} id */
  createCard(id) {
    return id === undefined ? createCardBack(this.deck) : createDeckCard(this.deck, id);
  }

  /** @param {number} you */
  #ownPile(you) {
    const { position, deck } = this;
    const tallies = () => [
      translateCount("families", position.laidCounts[you]),
      translateCount("counters", position.counters[you]),
    ];
    const lines = deck.counters ? [translate("you"), ...tallies()] : [translate("yourPairs")];
    return [this.#piles(you), el("p", ...lines.map((line) => createFittedText(line)))];
  }

  /** What lies before a player, for a screen that shows only the table. @param {number} seat */
  #place(seat) {
    const counters =
      this.deck.counters > 0 && createFittedText(translateCount("counters", this.position.counters[seat]));
    return el(".place", this.#piles(seat), createFittedText(this.seats[seat].name, "display"), counters);
  }

  /** @param {number} seat */
  #piles(seat) {
    const count = Math.min(this.position.laidCounts[seat], MAX_PILES_DRAWN);
    const piles = times(count, (place) => setCssVariables(el(".pile", createCardBack(this.deck)), { place }));
    return setCssVariables(el(".piles", ...piles), { count });
  }

  #pool() {
    const { pool } = this.position;
    // A sunflower's spiral packs any number of them evenly.
    const heap = times(Math.min(pool, MAX_COUNTERS_DRAWN), (index) => {
      const [reach, angle] = [Math.sqrt(index + 0.4), index * 2.4];
      return setCssVariables(el("i.counter"), { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
    });
    return [
      el(".bowl", ...heap),
      el("p", createFittedText(translate("pool")), createFittedText(translateCount("counters", pool))),
    ];
  }

  #pairsFound() {
    const total = (this.deck.cards.length - 1) / 2;
    const found = this.position.laidCounts.reduce((sum, count) => sum + count, 0);
    return [
      el(".dots", ...times(total, (index) => el(index < found ? "i.lit" : "i"))),
      el("p", createFittedText(translate("pairsFound", { found, total }))),
    ];
  }
}
