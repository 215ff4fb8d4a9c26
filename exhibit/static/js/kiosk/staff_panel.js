/** @import {Conduct} from "../types.js" */
/** The gallery staff's panel, behind a hidden gesture and a PIN. */

import { announce } from "../accessibility/narration.js";
import { prefer } from "../accessibility/preferences.js";
import { chime } from "../accessibility/sounds.js";
import { forgetReplies } from "../core/live_updates.js";
import { el } from "../core/dom.js";
import { Refusal, request } from "../core/api.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { openFullDialog, tell } from "../components/dialog.js";
import { key } from "../components/buttons.js";
import { stepper, toggle } from "../components/form_controls.js";
import { canExit, exitKiosk, reportState } from "./heartbeat.js";

const TAPS = 5;
const WITHIN_MS = 4000;
const CORNER = 0.12; // of the screen's shorter side
const LONGEST_PIN = 12;

/** @typedef {{beginVisit: () => Promise<void>, reset: () => void}} Ways */

/** Five taps in the top left corner, or Ctrl+Alt+S. @param {Ways} ways */
export function listenForStaff(ways) {
  /** @type {number[]} */
  let times = [];
  addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
    const isInCorner = Math.max(clientX, clientY) < Math.min(innerWidth, innerHeight) * CORNER;
    times = isInCorner ? [...times.filter((time) => timeStamp - time < WITHIN_MS), timeStamp] : [];
    if (times.length === TAPS) askForPin(ways);
  });
  addEventListener("keydown", ({ ctrlKey, altKey, code }) => {
    if (ctrlKey && altKey && code === "KeyS") askForPin(ways);
  });
}

/** @param {string} pin @param {object} [changes] @returns {Promise<string | null>} why it was refused */
async function send(pin, changes) {
  try {
    settings.conduct = await request("POST", "/staff", { body: { pin, changes } });
    forgetReplies();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** @param {Ways} ways */
async function askForPin(ways) {
  await ways.beginVisit();
  if (stage.querySelector(".staff")) return;
  let pin = "";
  const typed = el("p.pin");
  const problem = el("p");
  /** @param {string} digits */
  const type = (digits) => (typed.textContent = "•".repeat((pin = digits.slice(0, LONGEST_PIN)).length));
  const typing = new AbortController();
  await openFullDialog(".staff", words("staffPin"), (close) => {
    async function enter() {
      const tried = pin;
      type("");
      const refusal = await send(tried);
      if (typing.signal.aborted) return;
      if (refusal !== null) return void announce((problem.textContent = refusal));
      close();
      openPanel(tried, ways);
    }
    const ok = key(words("ok"), "tick", enter, ".gold");
    /** @param {KeyboardEvent} event */
    const typeDigit = (event) => {
      if (!/^\d$/.test(event.key)) return;
      type(pin + event.key);
      ok.focus();
    };
    addEventListener("keydown", typeDigit, { signal: typing.signal });
    return {
      text: [typed, problem],
      choices: [..."1234567890"].map((digit) => key(digit, null, () => type(pin + digit), ".digit.repeats")),
      bar: [key(words("close"), "cross", close), key(words("clear"), "back", () => type("")), ok],
    };
  });
  typing.abort();
}

/** @param {string} pin @param {Ways} ways */
async function openPanel(pin, { reset }) {
  const { isBusyDay, volume, loudest } = settings.conduct;
  const wanted = { isBusyDay, volume };
  let saving = Promise.resolve();
  /** @param {Partial<Conduct>} change */
  function save(change) {
    Object.assign(wanted, change);
    saving = saving.then(async () => {
      const refusal = await send(pin, wanted);
      if (refusal !== null) return void tell(refusal);
      if (!change.volume) return;
      prefer({ volume: null });
      chime("drew");
    });
  }
  reportState("staff");
  await openFullDialog(".staff", words("staff"), (close) => ({
    text: [el("p", words("staffNote"))],
    choices: [
      key(words("resetScreen"), "turn", reset),
      toggle(words("busyDay"), isBusyDay, (isOn) => save({ isBusyDay: isOn })),
      canExit() && key(words("exitKiosk"), "cross", exitKiosk),
      stepper("volume", volume, 1, loudest, (level) => save({ volume: level })),
    ],
    bar: [key(words("done"), "tick", close, ".gold")],
  }));
  if (!stage.querySelector(".attract")) reportState(stage.querySelector(".table") ? "playing" : "menus");
}
