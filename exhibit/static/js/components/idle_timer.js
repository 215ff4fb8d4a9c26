/** The idle timer, which asks "Are you still there?" before it runs its action. */

import { isAdapted, preferences } from "../accessibility/preferences.js";
import { isSpeaking } from "../accessibility/speech.js";
import { isOffline } from "../core/api.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { createButton } from "./buttons.js";
import { openDialog } from "./dialog.js";

const ANSWER_SECONDS = 20;

/** @type {(() => void) | null} */
let onIdle = null;
/** Set while the question is on screen. @type {(() => void) | null} */
let dismiss = null;
let minIdleSeconds = 0;
let timer = 0;

function restartTimer() {
  clearTimeout(timer);
  // Listening, and reading a page at a time, both take longer.
  const patience = isAdapted() || preferences.readAloud ? 2 : 1;
  const idleSeconds = Math.max(minIdleSeconds, settings.conduct.quietSeconds * patience);
  if (onIdle) timer = setTimeout(handleTimeout, (dismiss ? ANSWER_SECONDS * patience : idleSeconds) * 1000);
}

function handleTimeout() {
  if (isSpeaking() || isOffline()) restartTimer();
  else if (dismiss) onIdle?.();
  else askIfStillThere();
}

async function askIfStillThere() {
  const answered = openDialog("message", translate("stillThere"), (close) => {
    dismiss = close;
    return { choices: [createButton(translate("stillHere"), "tick", close, ".gold")] };
  });
  restartTimer();
  await answered;
  dismiss = null;
  restartTimer();
}

/**
 * Restart the idle timer, and dismiss its question.
 * @param {number} [seconds] the shortest idle time from now on
 */
export function noteActivity(seconds = 0) {
  minIdleSeconds = seconds;
  dismiss?.();
  restartTimer();
}

/** @param {(() => void) | null} action what to do once the visitor has gone, or null to stop the timer */
export function setIdleAction(action) {
  onIdle = action;
  noteActivity();
}

for (const type of ["pointerdown", "pointermove", "wheel", "keydown", "spoken", "serverBack"]) {
  addEventListener(type, restartTimer, { capture: true, passive: true });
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
