/** Noticing that a visitor has walked away, and asking before anything is cleared. */

import { openDialog } from "./dialog.js";
import { key } from "./keys.js";
import { el } from "../core/dom.js";
import { words } from "../core/settings.js";

const USUAL_QUIET_SECONDS = 75;
const ANSWER_SECONDS = 20;

/** @type {(() => void) | null} */
let onGone = null;
/** Set while the question is on screen. @type {(() => void) | null} */
let dismiss = null;
let quietSeconds = USUAL_QUIET_SECONDS;
let timer = 0;

function startWaiting() {
  clearTimeout(timer);
  if (onGone)
    timer = dismiss ? setTimeout(onGone, ANSWER_SECONDS * 1000) : setTimeout(ask, quietSeconds * 1000);
}

async function ask() {
  const answered = openDialog(".message", words("stillThere"), (close) => {
    dismiss = close;
    return [el(".key-row", key(words("stillHere"), "tick", close, ".gold"))];
  });
  startWaiting();
  await answered;
  dismiss = null;
  startWaiting();
}

/** Something is still going on. @param {number} [seconds] how long a quiet spell now is */
export function stir(seconds = USUAL_QUIET_SECONDS) {
  quietSeconds = seconds;
  dismiss?.();
  startWaiting();
}

/** @param {(() => void) | null} action what to do once the visitor has gone, or null for nothing */
export function whenGone(action) {
  onGone = action;
  stir();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, startWaiting, { capture: true });
