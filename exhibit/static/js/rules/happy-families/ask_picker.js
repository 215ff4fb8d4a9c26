/**
 * Builds an ask one choice at a time: a family, then one of its members, then a player.
 * A step with only one answer is left out.
 */

/** @import {FamiliesBoard} from "./board.js" */
/** @import {FamiliesMove, FamiliesView} from "./types.js" */

import { preferences } from "../../accessibility/preferences.js";
import { createPagedList } from "../../components/adapted_layout.js";
import { createBareButton, createButton, createIcon } from "../../components/buttons.js";
import { createFan } from "../../components/cards.js";
import { createPortrait } from "../../components/portraits.js";
import { el } from "../../core/dom.js";
import { formatList, translate } from "../../core/messages.js";
import { createFittedGrid, createFittedText } from "../../core/sizing.js";
import { createLabelledCards } from "../../table/scenes.js";
import { groupDeck } from "../../table/sets.js";

export class AskPicker {
  #board;
  #view;
  #play;
  #families;

  /** @param {FamiliesBoard} board @param {FamiliesView} view @param {(move: FamiliesMove) => void} play */
  constructor(board, view, play) {
    this.#board = board;
    this.#view = view;
    this.#play = play;
    this.#families = groupDeck(board.deck);
  }

  chooseFamily() {
    const board = this.#board;
    const { moves, hand, part, prompt } = this.#view;
    const families = new Set(moves.map(([, item]) => (part === 1 ? board.deck.cards[item].set : item)));
    const buttons = [...families].map((family) => {
      const members = this.#listMembers(family);
      const shown = part === 1 ? members.filter((id) => hand.includes(id)) : members;
      const choose = () => {
        const missing = this.#listAskable(family);
        if (part === 2) this.#choosePlayer(family);
        else if (missing.length === 1) this.#choosePlayer(missing[0]);
        else this.#chooseMember(family);
      };
      const cards = shown.map((id) => board.createCard(id));
      const tally =
        part === 1 && el("span.dots", ...members.map((id) => el(hand.includes(id) ? "i.lit" : "i")));
      const element = createBareButton(
        ".key.choice.family",
        choose,
        createFan(cards, families.size > 8 ? 0.2 : 0.3),
        createFittedText(board.deck.setNames[family]),
        tally,
      );
      element.ariaLabel = translate("family", { name: board.deck.setNames[family] });
      const cardNames = formatList(shown.map((id) => board.deck.cards[id].title));
      if (part === 1)
        element.setAttribute("aria-description", translate("youHaveThese", { cards: cardNames }));
      return element;
    });
    board.setPrompt(prompt);
    board.setMoods();
    // In part one the hand itself is spread out to choose from, so it needs the hand's room too.
    if (preferences.largeText) return board.present("choice", createPagedList(buttons));
    const grid = createFittedGrid(buttons, {
      shape: part === 1 ? 0.75 : 0.9,
      widest: 1.15,
      tallest: part === 1 ? 400 : 300,
      gap: 18,
    });
    board.present(part === 1 || buttons.length > 5 ? "spread" : "choice", grid);
  }

  /** Go straight to the last choice, with the hinted player highlighted. @param {FamiliesMove} move @param {string} reason */
  showHint([, item, seat], reason) {
    this.#choosePlayer(item, { seat, reason });
  }

  /** @param {number} family */
  #chooseMember(family) {
    const board = this.#board;
    const members = this.#listMembers(family);
    const buttons = members.map((id) => {
      const face = [
        Object.assign(createFan([board.createCard(id)]), { ariaHidden: "true" }),
        createFittedText(board.deck.cards[id].title),
      ];
      return this.#listAskable(family).includes(id)
        ? createBareButton(".key.choice.member", () => this.#choosePlayer(id), ...face)
        : el(".choice.held", ...face, el("span.badge", createIcon("tick"), translate("youHave")));
    });
    board.setPrompt(translate("chooseMember"));
    this.#present(
      () => this.chooseFamily(),
      buttons,
      () => [createFittedGrid(buttons, { shape: 0.7, widest: 0.82, tallest: 400 })],
    );
    board.hand.raise(members);
  }

  /** @param {number} item a card, or in part two a family @param {{seat: number, reason: string}} [hint] */
  #choosePlayer(item, hint) {
    const board = this.#board;
    const { deck, seats } = board;
    const isCard = this.#view.part === 1;
    const countSeatsLeft = (/** @type {FamiliesMove} */ [, , seat]) =>
      (seat - (board.you ?? 0) + seats.length) % seats.length;
    const moves = this.#view.moves
      .filter((move) => move[1] === item)
      .sort((a, b) => countSeatsLeft(a) - countSeatsLeft(b));
    if (moves.length === 1 && !hint) return this.#play(moves[0]);

    const hadChoice = isCard && this.#listAskable(deck.cards[item].set).length > 1;
    const what = isCard ? deck.cards[item].title : translate("theFamily", { name: deck.setNames[item] });
    const buttons = moves.map((move) => {
      const seat = seats[move[2]];
      const classes = `.key.choice.move${move[2] === hint?.seat ? ".gold" : ""}`;
      return createBareButton(
        classes,
        () => this.#play(move),
        createPortrait(seat.character),
        createFittedText(translate("ask", { name: seat.name })),
      );
    });
    const prompt = hint
      ? translate("tryAsking", { name: seats[hint.seat].name, what })
      : translate("choosePlayer", { what });
    board.setPrompt(hint && preferences.largeText ? `${prompt} ${hint.reason}` : prompt);
    this.#present(
      () => (hadChoice ? this.#chooseMember(deck.cards[item].set) : this.chooseFamily()),
      buttons,
      () => [
        createLabelledCards(board, isCard ? [item] : this.#listMembers(item), 0.15),
        el(
          ".asked-players",
          createFittedGrid(buttons, { shape: 0.86, tallest: 290 }),
          hint && el("p.reason.told", hint.reason),
        ),
      ],
    );
    board.onPlayerTap = (seat) => moves.filter((move) => move[2] === seat).forEach(this.#play);
  }

  /** @param {() => void} back @param {HTMLElement[]} buttons @param {() => HTMLElement[]} createLayout the layout unless text is large */
  #present(back, buttons, createLayout) {
    const backButton = createButton(translate("back"), "back", back, ".back-key");
    // In a list, the hinted choice must be on the first page.
    const list = () =>
      createPagedList([
        ...buttons.filter((each) => each.matches(".gold")),
        ...buttons.filter((each) => each.matches(".key:not(.gold)")),
        backButton,
      ]);
    this.#board.present(
      "choice",
      preferences.largeText ? list() : el(".asking", backButton, ...createLayout()),
    );
  }

  /** @param {number} family */
  #listAskable(family) {
    return this.#listMembers(family).filter((id) => this.#view.moves.some(([, item]) => item === id));
  }

  /** @param {number} family */
  #listMembers(family) {
    return this.#families.get(family) ?? [];
  }
}
