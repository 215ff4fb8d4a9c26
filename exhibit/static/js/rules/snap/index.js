/** The snap rule set: watch the cards turn, and be first to call when two match. */

/** @import {RuleSet} from "../types.js" */
/** @import {SnapStep, SnapView} from "./types.js" */

import { createOptionGroup } from "../../components/form_controls.js";
import { createLevelOption } from "../../components/level_option.js";
import { translateCount } from "../../core/messages.js";
import { SnapBoard } from "./board.js";
import { createHelpPanels } from "./help.js";
import { offerMoves } from "./moves.js";
import { createTakeTimeToggle } from "./pads.js";
import { STEPS } from "./steps.js";
import { describeHand, describeTable } from "./summary.js";

/** @type {RuleSet<SnapBoard, SnapView, SnapStep>} */
export const snap = {
  name: "snap",
  hasSecretHands: false,
  announcesMoves: false,
  setUpOptions: [createLevelOption, () => createOptionGroup("snapSpeed", createTakeTimeToggle())],
  createBoard: (deck, state) => new SnapBoard(deck, state),
  steps: STEPS,
  offerMoves,
  pointsAt: [".snap-call.due"],
  showWaiting() {}, // there is always a timed move to offer
  createHelpPanels,
  describeHand,
  describeTable,
  formatScore: (board, seat) => translateCount("cards", board.countCards(seat)),
};
