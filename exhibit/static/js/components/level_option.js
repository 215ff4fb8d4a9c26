/** The choice of how well the computers play, for any rule set to list among its set-up options. */

/** @import {SetUpOption} from "../rules/types.js" */

import { createOptionGroup } from "./form_controls.js";

export const LEVELS = ["forgetful", "deducer", "expert"];

/** @type {SetUpOption} */
export function createLevelOption({ choices, createChoiceButton }) {
  if (choices.people.every(Boolean)) return false;
  const buttons = LEVELS.map((level) => createChoiceButton(level, null, choices.level === level, { level }));
  return createOptionGroup("level", ...buttons);
}
