/** The dark, silent screen: outside opening hours, while its exhibition is not open, or without a key. */

/** @import {ScreenContext} from "./index.js" */

import { clearNarration } from "../accessibility/narration.js";
import { resetPreferences } from "../accessibility/preferences.js";
import { closeDialogs } from "../components/dialog.js";
import { resetLanguage } from "../components/language_picker.js";
import { el } from "../core/dom.js";
import { clearResponseCache, clearWatches } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { leaveTable } from "../table/session.js";

const NOTE_SECONDS = 4;

/** Clear everything that the last visitor left. */
export function loadResting() {
  resetLanguage();
  clearResponseCache();
  clearWatches();
  leaveTable();
  resetPreferences();
  clearNarration();
}

/** @param {undefined} _ @param {ScreenContext} context */
export function drawResting(_, { signal }) {
  const note = el("h1");
  /** A screen with no key will not wake by itself, so it says so all the time. */
  function writeNote() {
    note.textContent = settings.needsKey ? translate("needsKey") : translate("resting");
    note.classList.toggle("lasting", settings.needsKey);
  }
  writeNote();
  addEventListener("restingChanged", writeNote, { signal });
  let noteTimer = 0;
  let dialogTimer = 0;
  /** Say briefly that the screen is not broken, and go dark again if the staff panel is left open. */
  function answerTouch() {
    clearTimers();
    note.classList.add("shown");
    noteTimer = setTimeout(() => note.classList.remove("shown"), NOTE_SECONDS * 1000);
    dialogTimer = setTimeout(closeDialogs, settings.conduct.quietSeconds * 1000);
  }
  function clearTimers() {
    clearTimeout(noteTimer);
    clearTimeout(dialogTimer);
  }
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, answerTouch, { capture: true, signal });
  signal.addEventListener("abort", clearTimers);
  return el("main.screen.resting", note);
}
