/** Animates a step by its rule set's handler, and the timings that keep it slow enough for a child to follow. */

/** @import {RuleSet, StepHandler} from "../rules/types.js" */
/** @import {Step} from "../types.js" */
/** @import {Board} from "./board.js" */

import { announce } from "../accessibility/narration.js";
import { playTune } from "../accessibility/sounds.js";
import { el } from "../core/dom.js";
import { getSetLine } from "./set_lines.js";

export const FLIGHT_MS = 550;
export const GLANCE_MS = 500;
export const READING_MS = 1200;
export const SWELL = [{ scale: 0.6, opacity: 0 }, { scale: 1.05, opacity: 1, offset: 0.7 }, { scale: 1 }];

/** @param {RuleSet} ruleSet @param {Step} step */
export function getStepHandler(ruleSet, { code }) {
  const handler = ruleSet.steps[code];
  if (!handler) throw new Error(`The rule set "${ruleSet.name}" has no step "${code}".`);
  return handler;
}

/**
 * @param {Board} board
 * @param {StepHandler<Board, Step>} handler
 * @param {Step} step
 * @param {boolean} isShared whether other screens show it too, and must stay in step
 */
export async function animateStep(board, handler, step, isShared) {
  if (!handler.setsOwnPrompt?.(board, step)) board.setPrompt(step.say);
  if (handler.tune) playTune(handler.tune);
  const line = getSetLine(board, step.madeSet);
  await Promise.all([
    announce(line ? `${step.say}\n${line}` : step.say, { fast: board.pace.hurried }),
    handler.animate(board, step),
    isShared && board.pace.wait(handler.sharedMs ?? 0),
  ]);
  if (line) board.pinnedLine.add(step.madeSet);
  board.draw();
}

/**
 * Show one thing large, for long enough to read.
 * @param {Board} board @param {HTMLElement} what @param {number} [longer] extra milliseconds
 */
export async function showSpotlight(board, what, longer = 0) {
  board.present("step", el(".spotlight", what));
  await board.pace.animate(what, SWELL, 300);
  await board.pace.wait(READING_MS + longer);
}

/** @param {HTMLElement} element @param {Promise<void>} flight */
export async function hideUntilLanded(element, flight) {
  element.style.visibility = "hidden";
  await flight;
  element.style.visibility = "";
}
