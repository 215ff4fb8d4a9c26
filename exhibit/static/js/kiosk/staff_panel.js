/** The gallery staff's panel, behind a hidden gesture and a PIN. */

/** @import {KioskSettings} from "../types.js" */

import { announce } from "../accessibility/narration.js";
import { setPreferences } from "../accessibility/preferences.js";
import { VOLUME_TUNE, playTune } from "../accessibility/sounds.js";
import { createButton } from "../components/buttons.js";
import { isDialogOpen, openFullDialog, showMessage } from "../components/dialog.js";
import { createStepper, createToggle } from "../components/form_controls.js";
import { runInStartingLanguage, startingRoot } from "../components/language_picker.js";
import { ApiError, request } from "../core/api.js";
import { el } from "../core/dom.js";
import { clearResponseCache } from "../core/live_updates.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { getScreenState } from "../core/stage.js";
import { canExit, exitKiosk, reportState } from "./heartbeat.js";

const TAPS = 5;
const WITHIN_MS = 4000;
const CORNER = 0.12; // of the screen's shorter side
const MAX_PIN_LENGTH = 12;

/** @typedef {{beginVisit: () => Promise<void>, resetVisit: () => void, redrawScreen: () => void}} VisitActions */

/**
 * Open the PIN dialog on five taps in the top left corner, or on Ctrl+Alt+S.
 * @param {VisitActions} actions
 */
export function listenForStaffGesture(actions) {
  /** @type {number[]} */
  let tapTimes = [];
  addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
    const isInCorner = Math.max(clientX, clientY) < Math.min(innerWidth, innerHeight) * CORNER;
    tapTimes = isInCorner ? [...tapTimes.filter((time) => timeStamp - time < WITHIN_MS), timeStamp] : [];
    if (tapTimes.length === TAPS) admitStaff(actions);
  });
  addEventListener("keydown", ({ ctrlKey, altKey, code }) => {
    if (ctrlKey && altKey && code === "KeyS") admitStaff(actions);
  });
}

/** @param {string} pin @param {object} [changes] @returns {Promise<string | null>} the error message, if any */
async function sendStaffRequest(pin, changes) {
  try {
    const conduct = await request("POST", "/staff", { body: { pin, changes }, root: startingRoot });
    // Whether the server has a voice depends on the visitor's language.
    settings.conduct = { ...conduct, serverSpeaks: settings.conduct.serverSpeaks };
    clearResponseCache();
    return null;
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    throw error;
  }
}

/** Ask for the PIN and open the panel, in the staff's language. @param {VisitActions} actions */
async function admitStaff(actions) {
  await actions.beginVisit();
  if (isDialogOpen("staff")) return;
  const hasSwitched = await runInStartingLanguage(async () => {
    const pin = await askForPin();
    if (pin !== null) await openPanel(pin, actions);
  });
  // A game may have gone on beneath, in the staff's words.
  if (hasSwitched && getScreenState() === "playing") actions.redrawScreen();
}

/** Return the PIN once the server has accepted it, or null if the dialog is closed first. */
async function askForPin() {
  /** @type {string | null} */
  let accepted = null;
  let pin = "";
  const typed = el("p.pin");
  const problem = el("p");
  /** @param {string} digits */
  const type = (digits) => (typed.textContent = "•".repeat((pin = digits.slice(0, MAX_PIN_LENGTH)).length));
  const typing = new AbortController();
  await openFullDialog("staff", translate("staffPin"), (close) => {
    async function enter() {
      const tried = pin;
      type("");
      const errorMessage = await sendStaffRequest(tried);
      if (typing.signal.aborted) return;
      if (errorMessage !== null) return void announce((problem.textContent = errorMessage));
      accepted = tried;
      close();
    }
    const ok = createButton(translate("ok"), "tick", enter, ".gold");
    /** @param {KeyboardEvent} event */
    const typeDigit = (event) => {
      if (!/^\d$/.test(event.key)) return;
      type(pin + event.key);
      ok.focus();
    };
    addEventListener("keydown", typeDigit, { signal: typing.signal });
    return {
      text: [typed, problem],
      choices: [..."1234567890"].map((digit) =>
        createButton(digit, null, () => type(pin + digit), ".digit.repeats"),
      ),
      bar: [
        createButton(translate("close"), "cross", close),
        createButton(translate("clear"), "back", () => type("")),
        ok,
      ],
    };
  });
  typing.abort();
  return accepted;
}

/** @param {string} pin @param {VisitActions} ways */
async function openPanel(pin, { resetVisit }) {
  const { isBusyDay, volume, loudest, staysAwake } = settings.conduct;
  const wanted = { isBusyDay, volume };
  let saving = Promise.resolve();
  /** @param {Partial<KioskSettings>} change */
  function save(change) {
    Object.assign(wanted, change);
    saving = saving.then(async () => {
      const errorMessage = await sendStaffRequest(pin, wanted);
      if (errorMessage !== null) return void showMessage(errorMessage);
      if (!change.volume) return;
      setPreferences({ volume: null });
      playTune(VOLUME_TUNE);
    });
  }
  reportState("staff");
  await openFullDialog("staff", translate("staff"), (close) => ({
    text: [el("p", translate("staffNote"))],
    choices: [
      createButton(translate("resetScreen"), "turn", resetVisit),
      createToggle(translate("busyDay"), isBusyDay, (isOn) => save({ isBusyDay: isOn })),
      staysAwake !== null &&
        createToggle(translate("stayAwake"), staysAwake, (isOn) => save({ staysAwake: isOn })),
      canExit() && createButton(translate("exitKiosk"), "cross", exitKiosk),
      createStepper("volume", volume, 1, loudest, (level) => save({ volume: level })),
    ],
    bar: [createButton(translate("done"), "tick", close, ".gold")],
  }));
  reportState(getScreenState());
}
