/** What every game's table has: the cloth, the other players, the prompt, a middle to play in, and buttons. */

/** @import {Mood} from "../components/portraits.js" */
/** @import {Child} from "../core/dom.js" */
/** @import {Deck, Seat, TableState} from "../types.js" */

import { announce, introduce } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { createCardBack, createDeckCard } from "../components/cards.js";
import { createHeading } from "../components/layout.js";
import { createPortrait } from "../components/portraits.js";
import { el, setChildren, setCssVariables } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { createFittedText } from "../core/sizing.js";
import { getSpot } from "../core/stage.js";
import { onTap } from "../core/taps.js";
import { Pace } from "./pace.js";
import { Player } from "./player.js";
import { PinnedLine } from "./set_lines.js";

const OWN_SPOT_WIDTH = 150;

/**
 * A rule set extends this, or `HandBoard`, to draw what lies on its table.
 * @template {object} [Position=any]
 */
export class Board {
  /** @type {Seat[]} */
  seats = [];
  /** The viewer's seat, or null on a screen that shows only the table. @type {number | null} */
  you = null;
  /** Whether other screens are at the table. */
  isShared = false;
  /** Whether people take turns at this screen. */
  hasSeveralPeople = false;
  /** What a tap on another player does just now. @type {((seat: number) => void) | null} */
  onPlayerTap = null;
  element = el(".board");
  otherPlayers = el(".others");
  #prompt = el("p.prompt.told");
  /** The viewer's face and name. */
  #ownSeat = el("p.own-seat");
  promptPlace = el(".prompt-place", this.#ownSeat, this.#prompt);
  pinnedLine = new PinnedLine(this);
  middle = el(".middle");
  buttons = el(".table-keys");
  /** The place for Hint or Skip. */
  extraButton = el(".extra-key");
  /** The layer that things fly through. */
  #air = el(".air");
  pace = new Pace(this.#air);
  /** @type {Map<number, Player>} */
  #players = new Map();
  #backdrop;

  /** @param {Deck} deck @param {TableState} state @param {Position} position before the deal */
  constructor(deck, state, position) {
    this.deck = deck;
    /** What lies on the table. Steps change it a little at a time, and then the next view replaces it. */
    this.position = position;
    const hasStandIns = deck.cards.some((each) => each.picture?.standIn);
    const kind = deck.isOurWay ? "ourWay" : state.isQuick ? "quick" : "full";
    const notes = [translate(kind), hasStandIns && translate("standInCards")];
    const heading = createHeading(deck.title, notes.filter(Boolean).join(" · "));
    this.#backdrop = [el(".wall.rays"), el(".felt.cloth.rays"), heading];
    this.arrange([this.otherPlayers, this.promptPlace], [this.middle, this.buttons]);
  }

  /**
   * Set the board's parts. With large text, they are grouped into an upper and a lower half.
   * @param {HTMLElement[]} far @param {HTMLElement[]} near
   */
  arrange(far, near) {
    const upper = [...far, this.pinnedLine.element];
    const parts = preferences.largeText ? [el(".far", ...upper), el(".near", ...near)] : [...upper, ...near];
    setChildren(this.element, ...this.#backdrop, ...parts, this.#air);
  }

  /** List the seats to draw behind the table: everyone else in order, starting on the viewer's left. */
  listDrawnSeats() {
    const { seats, you } = this;
    return seats.map((_, step) => ((you ?? 0) + step) % seats.length).filter((seat) => seat !== you);
  }

  /** @param {TableState} state */
  seatPlayers({ seats, you, isShared, holds }) {
    Object.assign(this, { isShared, hasSeveralPeople: holds.length > 1 });
    const isUnchanged = you === this.you && JSON.stringify(seats) === JSON.stringify(this.seats);
    if (isUnchanged) return;
    const own = you === null ? null : seats[you];
    const youAre = own && translate("youAre", { name: own.name });
    // The last to join sees no lobby, where the others were told.
    if (youAre && isShared && !this.seats.length) announce(youAre);
    // Large text needs the width for the prompt.
    const label = preferences.largeText ? own?.name : youAre;
    setChildren(this.#ownSeat, own && createPortrait(own.character), label && el("span", label));
    Object.assign(this, { seats, you });
    const others = this.listDrawnSeats();
    this.#players = new Map(
      others.map((seat) => [seat, new Player(this.deck, { ...seats[seat], name: this.getName(seat) })]),
    );
    setChildren(this.otherPlayers, ...[...this.#players.values()].map((player) => player.element));
    setCssVariables(this.otherPlayers, { count: others.length });
    setCssVariables(this.pinnedLine.element, { others: others.length });
    for (const [seat, player] of this.#players) onTap(player.element, () => this.onPlayerTap?.(seat));
  }

  /** Bring the table up to date with `position`. */
  draw() {
    this.drawPlayers();
  }

  drawPlayers() {
    for (const [seat, player] of this.#players) player.show(this.describePlayer(seat));
  }

  /**
   * Return how many card backs another player holds, and the counts under their name.
   * @type {(seat: number) => {backs: number, tallies: string[]}}
   */
  describePlayer() {
    return { backs: 0, tallies: [] };
  }

  /** Forget whatever the last offer of moves left on the table. */
  clearOffer() {}

  /** @param {string} text */
  setPrompt(text) {
    if (this.#prompt.textContent !== text) setChildren(this.#prompt, createFittedText(text));
  }

  /** Show a scene in the middle of the table. @param {string} kind for the CSS @param {...Child} children */
  present(kind, ...children) {
    this.element.dataset.showing = kind;
    setChildren(this.middle, ...children);
    this.onPlayerTap = null;
    // A step is narrated as it is animated.
    if (kind !== "step") introduce(this.middle);
  }

  /** Set these players' faces and highlight the first. The rest are calm. @param {...[number, Mood]} moods */
  setMoods(...moods) {
    for (const [seat, player] of this.#players) {
      player.setMood(moods.find(([who]) => who === seat)?.[1] ?? "calm");
      player.element.classList.toggle("active", moods[0]?.[0] === seat);
    }
  }

  /** Return where a seat's cards fly to and from. @param {number} seat */
  getSeatSpot(seat) {
    const player = this.#players.get(seat);
    return player ? getSpot(player.grip) : { ...getSpot(this.ownPlace), width: OWN_SPOT_WIDTH };
  }

  /** Where the viewer's own cards are. */
  get ownPlace() {
    return this.middle;
  }

  /** Return a player's name, or "You". @param {number} seat */
  getName(seat) {
    return seat === this.you ? translate("you") : this.seats[seat].name;
  }

  /** Return the name of a pair or family. @param {number} set */
  getSetName(set) {
    return this.deck.setNames[set];
  }

  /** Create a card's face, or its back if this screen may not see it. @param {number | undefined} id */
  createCard(id) {
    return id === undefined ? createCardBack(this.deck) : createDeckCard(this.deck, id);
  }
}
