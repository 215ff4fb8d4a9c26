/** @import {Board} from "./board.js" */
/** @import {Move, View} from "../types.js" */
/**
 * Making an ask one choice at a time: a family, then one of its members, then a player.
 * A step with only one answer is left out.
 */

import { preferences } from "../accessibility/preferences.js";
import { el } from "../core/dom.js";
import { fitted, fittedGrid } from "../core/sizing.js";
import { listed, words } from "../core/settings.js";
import { paged } from "../components/adapted_layout.js";
import { fan } from "../components/cards.js";
import { portrait } from "../components/portraits.js";
import { button, icon, key } from "../components/buttons.js";
import { bySet } from "./hand.js";
import { labelled } from "./scenes.js";

export class Asking {
  #board;
  #view;
  #play;
  #families;

  /** @param {Board} board @param {View} view @param {(move: Move) => void} play */
  constructor(board, view, play) {
    this.#board = board;
    this.#view = view;
    this.#play = play;
    this.#families = bySet(board.deck, [...board.deck.cards.keys()]);
  }

  chooseFamily() {
    const board = this.#board;
    const { moves, hand, part, prompt } = this.#view;
    const families = new Set(moves.map(([, item]) => (part === 1 ? board.deck.cards[item].set : item)));
    const keys = [...families].map((family) => {
      const members = this.#members(family);
      const shown = part === 1 ? members.filter((id) => hand.includes(id)) : members;
      const choose = () => {
        const missing = this.#askable(family);
        if (part === 2) this.#choosePlayer(family);
        else if (missing.length === 1) this.#choosePlayer(missing[0]);
        else this.#chooseMember(family);
      };
      const cards = shown.map((id) => board.cardOf(id));
      const tally =
        part === 1 && el("span.dots", ...members.map((id) => el(hand.includes(id) ? "i.lit" : "i")));
      const element = button(
        ".key.choice.family",
        choose,
        fan(cards, families.size > 8 ? 0.2 : 0.3),
        fitted(board.deck.setNames[family]),
        tally,
      );
      element.ariaLabel = words("family", { name: board.deck.setNames[family] });
      const cardNames = listed(shown.map((id) => board.deck.cards[id].title));
      if (part === 1) element.setAttribute("aria-description", words("youHaveThese", { cards: cardNames }));
      return element;
    });
    board.say(prompt);
    board.react();
    // In part one the hand itself is spread out to choose from, so it needs the hand's room too.
    if (preferences.largeText) return board.present("choice", paged(keys));
    const grid = fittedGrid(keys, {
      shape: part === 1 ? 0.75 : 0.9,
      widest: 1.15,
      tallest: part === 1 ? 400 : 300,
      gap: 18,
    });
    board.present(part === 1 || keys.length > 5 ? "spread" : "choice", grid);
  }

  /** Go straight to the last choice, with the hinted player picked out. @param {Move} move @param {string} reason */
  showHint([, item, seat], reason) {
    this.#choosePlayer(item, { seat, reason });
  }

  /** @param {number} family */
  #chooseMember(family) {
    const board = this.#board;
    const members = this.#members(family);
    const keys = members.map((id) => {
      const face = [
        Object.assign(fan([board.cardOf(id)]), { ariaHidden: "true" }),
        fitted(board.deck.cards[id].title),
      ];
      return this.#askable(family).includes(id)
        ? button(".key.choice.member", () => this.#choosePlayer(id), ...face)
        : el(".choice.held", ...face, el("span.badge", icon("tick"), words("youHave")));
    });
    board.say(words("chooseMember"));
    this.#present(
      () => this.chooseFamily(),
      keys,
      () => [fittedGrid(keys, { shape: 0.7, widest: 0.82, tallest: 400 })],
    );
    board.hand.raise(members);
  }

  /** @param {number} item a card, or in part two a family @param {{seat: number, reason: string}} [hint] */
  #choosePlayer(item, hint) {
    const board = this.#board;
    const { deck, seats } = board;
    const isCard = this.#view.part === 1;
    const fromTheLeft = (/** @type {Move} */ [, , seat]) =>
      (seat - (board.you ?? 0) + seats.length) % seats.length;
    const moves = this.#view.moves
      .filter((move) => move[1] === item)
      .sort((a, b) => fromTheLeft(a) - fromTheLeft(b));
    if (moves.length === 1 && !hint) return this.#play(moves[0]);

    const hadChoice = isCard && this.#askable(deck.cards[item].set).length > 1;
    const what = isCard ? deck.cards[item].title : words("theFamily", { name: deck.setNames[item] });
    const keys = moves.map((move) => {
      const seat = seats[move[2]];
      const classes = `.key.choice.move${move[2] === hint?.seat ? ".gold" : ""}`;
      return button(
        classes,
        () => this.#play(move),
        portrait(seat.character),
        fitted(words("ask", { name: seat.name })),
      );
    });
    const prompt = hint
      ? words("tryAsking", { name: seats[hint.seat].name, what })
      : words("choosePlayer", { what });
    board.say(hint && preferences.largeText ? `${prompt} ${hint.reason}` : prompt);
    this.#present(
      () => (hadChoice ? this.#chooseMember(deck.cards[item].set) : this.chooseFamily()),
      keys,
      () => [
        labelled(board, isCard ? [item] : this.#members(item), 0.15),
        el(
          ".asked-players",
          fittedGrid(keys, { shape: 0.86, tallest: 290 }),
          hint && el("p.reason.told", hint.reason),
        ),
      ],
    );
    board.onPlayerTap = (seat) => moves.filter((move) => move[2] === seat).forEach(this.#play);
  }

  /** @param {() => void} back @param {HTMLElement[]} keys @param {() => HTMLElement[]} pictured the usual layout of the keys */
  #present(back, keys, pictured) {
    const backKey = key(words("back"), "back", back, ".back-key");
    // In a list, the hinted choice must be on the first page.
    const list = () =>
      paged([
        ...keys.filter((each) => each.matches(".gold")),
        ...keys.filter((each) => each.matches(".key:not(.gold)")),
        backKey,
      ]);
    this.#board.present("choice", preferences.largeText ? list() : el(".asking", backKey, ...pictured()));
  }

  /** @param {number} family */
  #askable(family) {
    return this.#members(family).filter((id) => this.#view.moves.some(([, item]) => item === id));
  }

  /** @param {number} family */
  #members(family) {
    return this.#families.get(family) ?? [];
  }
}
