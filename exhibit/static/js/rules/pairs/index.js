/** The `pairs` rule set: turn over two face-down cards, and keep them if they match. */

/** @import {RuleSet} from "../types.js" */
/** @import {PairsStep, PairsView} from "./types.js" */

import { createLevelOption } from "../../components/level_option.js";
import { translateCount } from "../../core/messages.js";
import { PairsBoard } from "./board.js";
import { createEmblem, createHelpPanels } from "./help.js";
import { offerMoves, showWaiting } from "./moves.js";
import { STEPS } from "./steps.js";
import { describeHand, describeTable } from "./summary.js";

/** @type {RuleSet<PairsBoard, PairsView, PairsStep>} */
export const pairs = {
  name: "pairs",
  hasSecretHands: false,
  announcesMoves: false,
  dealsAtOnce: true,
  setUpOptions: [createLevelOption],
  createEmblem,
  createBoard: (deck, state) => new PairsBoard(deck, state),
  steps: STEPS,
  offerMoves,
  showWaiting,
  createHelpPanels,
  describeHand,
  describeTable,
  formatScore: ({ position }, seat) => translateCount("pairsKept", position.found[seat].length),
};
