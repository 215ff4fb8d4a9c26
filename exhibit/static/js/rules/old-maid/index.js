/** The old-maid rule set: take a neighbour's card, lay down pairs, and avoid the odd card. */

/** @import {RuleSet} from "../types.js" */
/** @import {OldMaidStep, OldMaidView} from "./types.js" */

import { translateCount } from "../../core/messages.js";
import { OldMaidBoard } from "./board.js";
import { createHelpPanels } from "./help.js";
import { offerMoves, showWaiting } from "./moves.js";
import { STEPS } from "./steps.js";
import { describeHand, describeTable } from "./summary.js";

/** @type {RuleSet<OldMaidBoard, OldMaidView, OldMaidStep>} */
export const oldMaid = {
  name: "old-maid",
  hasSecretHands: true,
  announcesMoves: false,
  // Every level of computer player draws at random, so there is nothing to choose.
  setUpOptions: [],
  createBoard: (deck, state) => new OldMaidBoard(deck, state),
  steps: STEPS,
  offerMoves,
  showWaiting,
  createHelpPanels,
  describeHand,
  describeTable,
  formatScore: ({ position }, seat) => translateCount("cards", position.handSizes[seat]),
  findResultCard: (result) => result.oddCard,
};
