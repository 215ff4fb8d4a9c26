/** The key that is on every screen, and the choices behind it. They are always within low reach. */

import { el, fill } from "../core/dom.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { closeTopDialog, openFullDialog } from "../components/dialog.js";
import { icon, key } from "../components/buttons.js";
import { stepper, toggle } from "../components/form_controls.js";
import { languageKeys } from "../components/language_picker.js";
import { announce, tellFocus } from "./narration.js";
import { prefer, preferences, volume } from "./preferences.js";
import { chime } from "./sounds.js";
import { canSpeak, speak } from "./speech.js";

/** @param {() => Promise<void>} beginVisit leaves the attract loop @param {() => void} redraw */
export function addAccessKey(beginVisit, redraw) {
  const layout = () => `${preferences.largeText} ${preferences.lowReach}`;
  async function open() {
    if (stage.querySelector(".access-panel")) return closeTopDialog();
    await beginVisit();
    const before = layout();
    await openPanel();
    if (layout() !== before) redraw();
  }
  const corner = el("aside.fixture");
  function draw() {
    fill(corner, key(words("access"), "access", open, ".access-key")).ariaLabel = words("access");
  }
  draw();
  addEventListener("languageChanged", draw);
  stage.append(corner);
}

/** @param {1 | -1} by */
export function changeVolume(by) {
  prefer({ volume: Math.max(1, Math.min(settings.conduct.loudest, volume() + by)) });
  speak(words("volumeIs", { level: volume() }));
  if (!preferences.readAloud) chime("drew");
}

/** @param {"largeText" | "highContrast" | "lessMotion" | "lowReach" | "readAloud"} name */
function preference(name) {
  const element = toggle(words(name), Boolean(preferences[name]), (isOn) => {
    prefer({ [name]: isOn });
    element.focus({ preventScroll: true });
    tellFocus();
    if (name === "readAloud" && isOn) announce(words("readAloudHelp"));
  });
  return element;
}

async function openPanel() {
  const hasSound = canSpeak() || settings.conduct.sounds;
  const readAloud = preference("readAloud");
  const loudness = stepper("volume", volume(), 1, settings.conduct.loudest, (to) =>
    changeVolume(to > volume() ? 1 : -1),
  );
  // The keypad can change these two while the panel is open.
  function follow() {
    readAloud.ariaPressed = String(Boolean(preferences.readAloud));
    loudness.show(volume());
  }
  addEventListener("preferencesChanged", follow);
  await openFullDialog(".access-panel", words("accessTitle"), (close) => ({
    picture: icon("access"),
    text: [el("p", words(settings.isUnattended ? "accessForThisVisit" : "accessRemembered"))],
    choices: [
      preference("largeText"),
      preference("highContrast"),
      preference("lessMotion"),
      preference("lowReach"),
      canSpeak() && readAloud,
      hasSound && loudness,
      ...languageKeys(),
    ],
    bar: [key(words("done"), "tick", close, ".gold")],
  }));
  removeEventListener("preferencesChanged", follow);
}
