/** Noticing that a visitor has walked away, and asking before anything is cleared. */

import { isAdapted, preferences } from "../accessibility/preferences.js";
import { isSpeaking } from "../accessibility/speech.js";
import { isServerAway } from "../core/api.js";
import { settings, words } from "../core/settings.js";
import { openDialog } from "./dialog.js";
import { key } from "./buttons.js";

const ANSWER_SECONDS = 20;

/** @type {(() => void) | null} */
let onGone = null;
/** Set while the question is on screen. @type {(() => void) | null} */
let dismiss = null;
let leastSeconds = 0;
let timer = 0;

function startWaiting() {
  clearTimeout(timer);
  // Listening, and reading a page at a time, both take longer.
  const patience = isAdapted() || preferences.readAloud ? 2 : 1;
  const quiet = Math.max(leastSeconds, settings.conduct.quietSeconds * patience);
  if (onGone) timer = setTimeout(timeIsUp, (dismiss ? ANSWER_SECONDS * patience : quiet) * 1000);
}

function timeIsUp() {
  if (isSpeaking() || isServerAway()) startWaiting();
  else if (dismiss) onGone?.();
  else ask();
}

async function ask() {
  const answered = openDialog(".message", words("stillThere"), (close) => {
    dismiss = close;
    return { choices: [key(words("stillHere"), "tick", close, ".gold")] };
  });
  startWaiting();
  await answered;
  dismiss = null;
  startWaiting();
}

/** Something is still going on. @param {number} [seconds] a quiet spell is now at least this long */
export function stir(seconds = 0) {
  leastSeconds = seconds;
  dismiss?.();
  startWaiting();
}

/** @param {(() => void) | null} action what to do once the visitor has gone, or null for nothing */
export function whenGone(action) {
  onGone = action;
  stir();
}

for (const type of ["pointerdown", "pointermove", "wheel", "keydown", "spoken", "serverBack"]) {
  addEventListener(type, startWaiting, { capture: true, passive: true });
}
// Any touch or any key is an answer, and does nothing else.
addEventListener("pointerup", () => dismiss?.());
addEventListener(
  "keydown",
  (event) => {
    if (!dismiss) return;
    event.preventDefault();
    dismiss();
  },
  { capture: true },
);
