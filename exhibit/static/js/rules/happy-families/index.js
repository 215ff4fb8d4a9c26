/** The happy-families rule set: ask for cards to complete families, and then for whole families. */

/** @import {RuleSet, SetUpOption} from "../types.js" */
/** @import {FamiliesStep, FamiliesView} from "./types.js" */

import { speakFocus } from "../../accessibility/narration.js";
import { createStepper } from "../../components/form_controls.js";
import { createLevelOption } from "../../components/level_option.js";
import { translateCount } from "../../core/messages.js";
import { FamiliesBoard } from "./board.js";
import { createHelpPanels } from "./help.js";
import { offerMoves, showWaiting } from "./moves.js";
import { STEPS } from "./steps.js";
import { describeHand, describeTable } from "./summary.js";

/** @type {RuleSet<FamiliesBoard, FamiliesView, FamiliesStep>} */
export const happyFamilies = {
  name: "happy-families",
  hasSecretHands: true,
  announcesMoves: true,
  setUpOptions: [createStakeOption, createLevelOption],
  createBoard: (deck, state) => new FamiliesBoard(deck, state),
  steps: STEPS,
  offerMoves,
  pointsAt: [".choice", "[data-showing^=answer] :is(.move, .raised)"],
  showWaiting,
  createHelpPanels,
  describeHand,
  describeTable,
  formatScore: ({ position }, seat) => translateCount("counters", position.counters[seat]),
};

/** @type {SetUpOption} */
function createStakeOption({ game, choices }) {
  return createStepper("stake", choices.stake, 1, game.highestStake, (stake) => {
    choices.stake = stake;
    speakFocus();
  });
}
