/** The registry of rule sets. Each has a folder here, and implements `RuleSet` in types.js. */

/** @import {RuleSet} from "./types.js" */

import { happyFamilies } from "./happy-families/index.js";
import { oldMaid } from "./old-maid/index.js";
import { pairs } from "./pairs/index.js";
import { snap } from "./snap/index.js";

/** @type {RuleSet[]} */
export const RULE_SETS = [oldMaid, happyFamilies, pairs, snap];

/** @param {string} name */
export function getRuleSet(name) {
  const ruleSet = RULE_SETS.find((each) => each.name === name);
  if (!ruleSet) throw new Error(`No rule set "${name}" is in rules/index.js.`);
  return ruleSet;
}
