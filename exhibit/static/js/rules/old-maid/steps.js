/** How each event of this rule set is shown. */

/** @import {StepHandler} from "../types.js" */
/** @import {OldMaidBoard} from "./board.js" */
/** @import {OldMaidStep} from "./types.js" */

import { announce } from "../../accessibility/narration.js";
import { createFan } from "../../components/cards.js";
import { el, setChildren } from "../../core/dom.js";
import { translate } from "../../core/messages.js";
import { createFittedText } from "../../core/sizing.js";
import { getSpot } from "../../core/stage.js";
import { READING_MS, hideUntilLanded, showSpotlight } from "../../table/animations.js";
import {
  DEAL_STEP,
  animateLayDown,
  createOutStep,
  flyCardsTo,
  takeCardsFrom,
} from "../../table/hand_animations.js";
import { createExchange, createLabelledCards, createSpeaker } from "../../table/scenes.js";
import { groupDeck } from "../../table/sets.js";

const ODD_CARD_EXTRA_MS = 800;

/** @type {Record<OldMaidStep["code"], StepHandler<OldMaidBoard, OldMaidStep>>} */
export const STEPS = {
  dealt: {
    ...DEAL_STEP,
    async animate(board, step) {
      await DEAL_STEP.animate(board, step);
      await showOddCard(board);
    },
  },
  drew: {
    animate: animateDraw,
    tune: [7],
    sharedMs: 2000,
    // A card that the viewer takes is named only once it has been turned over.
    setsOwnPrompt: (board, { seat }) => seat === board.you,
  },
  paired: {
    animate: (board, step) => animateLayDown(board, step, { size: 2, readingMs: READING_MS * 0.7 }),
    tune: [7, 12],
    sharedMs: 1500,
  },
  out: createOutStep("glad"),
};

/**
 * Show the face to avoid, since every back may bear its name. If a card was taken out of a set, any of the
 * rest may be the one left, so all are shown. This comes from the deck alone, and says nothing of any hand.
 * @param {OldMaidBoard} board
 */
async function showOddCard(board) {
  if (board.pace.skipping) return;
  const faces = (groupDeck(board.deck).get(board.oddSet) ?? []).map((id) => board.createCard(id));
  const warning = translate("avoidCard", { card: board.oddName });
  const reason = translate(faces.length > 1 ? "oddOfSeveral" : "oddAlone");
  const scene = el(".odd-card", createFan(faces, 0.8), el("p", reason));
  board.setPrompt(warning);
  board.setMoods();
  await Promise.all([
    announce(`${warning}\n${reason}`, { fast: board.pace.hurried }),
    showSpotlight(board, scene, ODD_CARD_EXTRA_MS),
  ]);
}

/** @param {OldMaidBoard} board @param {OldMaidStep} step */
async function animateDraw(board, { seat: taker, other: offerer, cards, say }) {
  const { position, pace } = board;
  const tapped = /** @type {HTMLElement | null} */ (board.middle.querySelector(".taken"));
  let from = tapped ? getSpot(tapped) : board.getSeatSpot(offerer);
  board.clearOffer();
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
    if (cards.some((id) => board.deck.cards[id].set === board.oddSet)) board.setMoods([taker, "oh"]);
  }
  position.handSizes[taker] += 1;
  await flyCardsTo(board, taker, cards, from);
}

/**
 * Create a back labelled as secret, since a back may bear the name of the game, and so of a card.
 * @param {OldMaidBoard} board
 */
function createSecretCard(board) {
  return el(
    "span.labelled.secret",
    createFan([board.createCard(undefined)]),
    createFittedText(translate("secretCard")),
  );
}
