/** The table for `pairs`: a grid that stays in place, the players beside it, and a clue to the card wanted. */

/** @import {Child} from "../../core/dom.js" */
/** @import {Deck, TableState} from "../../types.js" */
/** @import {PairsPosition} from "./types.js" */

import { introduce } from "../../accessibility/narration.js";
import { createIcon } from "../../components/buttons.js";
import { createFan, setCardShape } from "../../components/cards.js";
import { createPortrait } from "../../components/portraits.js";
import { el, renderIfChanged, setChildren, setCssVariables, times } from "../../core/dom.js";
import { translate, translateCount } from "../../core/messages.js";
import { createFittedGrid, createFittedText } from "../../core/sizing.js";
import { getSpot } from "../../core/stage.js";
import { Board } from "../../table/board.js";
import { listPartners } from "./likeness.js";
import { Place } from "./place.js";

const MAX_PARTNERS_SHOWN = 6;
const MAX_PAIRS_SHOWN = 6;

/** @extends {Board<PairsPosition>} */
export class PairsBoard extends Board {
  /** @type {Place[]} */
  places = [];
  /** What a tap on a face-down card does just now. @type {((place: number) => void) | null} */
  onPlaceTap = null;
  /** A card that was tapped while another was still turning. @type {number | null} */
  earlyTap = null;
  /** The keys go on from here. */
  lastTap = 0;
  /** Lies over the grid, to show a pair large. */
  overlay = el(".over-grid");
  #grid = el(".laid-grid");
  #finders = el(".finders");
  #clue = Object.assign(el(".clue"), { ariaHidden: "true" });

  /** @param {Deck} deck @param {TableState} state */
  constructor(deck, state) {
    const found = state.seats.map(() => []);
    super(deck, state, { placeCount: 0, remaining: [], faceUp: [], found, turns: 0, turn: null });
    setCssVariables(setCardShape(this.#grid, deck), { shape: deck.shape });
    this.element.classList.toggle("with-phones", state.isShared);
    this.arrange(
      [this.otherPlayers, this.#finders, this.promptPlace, this.#clue],
      [this.middle, this.buttons],
    );
    this.present("step", this.#grid, this.overlay);
  }

  /** Any other scene has the usual table. @param {string} kind @param {...Child} children */
  present(kind, ...children) {
    this.element.classList.toggle("laid-out", children.includes(this.#grid));
    super.present(kind, ...children);
  }

  /**
   * Show the grid. If it is already there it stays, and so does the focus.
   * @param {"step" | "waiting" | "grid"} kind @param {Place} [first] the place that the keys start from
   */
  showGrid(kind, first) {
    if (!this.#grid.parentNode) this.present("step", this.#grid, this.overlay);
    this.element.dataset.showing = kind;
    this.draw();
    if (kind !== "step") introduce(first?.element ?? this.overlay);
  }

  draw() {
    super.draw();
    const { placeCount, remaining, faceUp } = this.position;
    if (this.places.length !== placeCount) this.#createPlaces(placeCount);
    const cards = new Map(faceUp);
    this.places.forEach((place, index) => place.show(!remaining.includes(index), cards.get(index)));
    this.#drawFinders();
    const partners = faceUp.length === 1 ? listPartners(this.deck, faceUp[0][1]) : [];
    renderIfChanged(this.#clue, partners, () => (partners.length ? this.#createClue(partners) : []));
  }

  clearOffer() {
    this.onPlaceTap = null;
    for (const { button } of this.places) button.classList.remove("move", "gold", "chosen");
  }

  /** @param {number} seat */
  describePlayer(seat) {
    const { found, turns } = this.position;
    const pairs = translateCount("pairsKept", found[seat].length);
    const countsTurns = found.length === 1 && turns > 0;
    return { backs: 0, tallies: countsTurns ? [pairs, translateCount("turnsTaken", turns)] : [pairs] };
  }

  /** People who share a screen all watch it, so none of them is "You". @param {number} seat */
  getName(seat) {
    return this.hasSeveralPeople ? this.seats[seat].name : super.getName(seat);
  }

  /** @param {number} seat */
  getSeatSpot(seat) {
    return { ...getSpot(/** @type {HTMLElement} */ (this.#finders.children[seat])), width: 60 };
  }

  /** @param {number} count */
  #createPlaces(count) {
    const tap = (/** @type {number} */ index) => this.places[index].isFaceDown && this.onPlaceTap?.(index);
    this.places = times(count, (index) => new Place(this.deck, index, () => tap(index)));
    const { shape } = this.deck;
    // The cells touch, so that a finger between two small cards still turns one.
    const cells = this.places.map((place) => place.element);
    setChildren(this.#grid, createFittedGrid(cells, { shape, widest: Math.max(shape, 0.8), gap: 0 }));
  }

  #drawFinders() {
    const { found, turns, turn } = this.position;
    renderIfChanged(this.#finders, [found, turns, turn, this.seats, this.you], () =>
      this.seats.map(({ character, covered, name }, seat) => {
        const kept = found[seat].slice(-MAX_PAIRS_SHOWN).map(([id]) => this.createCard(id));
        const isActive = seat === turn && found.length > 1;
        return el(
          isActive ? ".finder.active" : ".finder",
          createPortrait(character, seat === turn ? "glad" : "calm"),
          el(
            "strong",
            createFittedText(covered ? translate("away", { name }) : this.getName(seat), "display"),
          ),
          el("small", ...this.describePlayer(seat).tallies.map((tally) => createFittedText(tally))),
          Object.assign(createFan(kept, 0.5), { ariaHidden: "true" }),
        );
      }),
    );
  }

  /** @param {number[]} partners */
  #createClue(partners) {
    const cards = partners.slice(0, MAX_PARTNERS_SHOWN).map((id) => this.createCard(id));
    return [
      el("p", createIcon("lens"), el("span", translate("lookFor"))),
      createFittedGrid(cards, { shape: this.deck.shape, gap: 8 }),
    ];
  }
}
