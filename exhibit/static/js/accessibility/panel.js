/** The accessibility button on every screen, and its panel of preferences. Both are within low reach. */

import { createButton, createIcon } from "../components/buttons.js";
import { closeTopDialog, isDialogOpen, openFullDialog } from "../components/dialog.js";
import { createStepper, createToggle } from "../components/form_controls.js";
import { createLanguageButtons } from "../components/language_picker.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { announce, speakFocus } from "./narration.js";
import { getVolume, preferences, setPreferences } from "./preferences.js";
import { VOLUME_TUNE, playTune } from "./sounds.js";
import { canSpeak, speak } from "./speech.js";

/** @param {() => Promise<void>} beginVisit leaves the attract loop @param {() => void} redraw */
export function addAccessButton(beginVisit, redraw) {
  const getLayout = () => `${preferences.largeText} ${preferences.lowReach}`;
  async function open() {
    if (isDialogOpen("access-panel")) return closeTopDialog();
    await beginVisit();
    const before = getLayout();
    await openPanel();
    if (getLayout() !== before) redraw();
  }
  const corner = el("aside.fixture");
  function draw() {
    setChildren(corner, createButton(translate("access"), "access", open, ".access-key")).ariaLabel =
      translate("access");
  }
  draw();
  addEventListener("languageChanged", draw);
  stage.append(corner);
}

/** @param {1 | -1} by */
export function changeVolume(by) {
  setPreferences({ volume: Math.max(1, Math.min(settings.conduct.loudest, getVolume() + by)) });
  speak(translate("volumeIs", { level: getVolume() }));
  if (!preferences.readAloud) playTune(VOLUME_TUNE);
}

/** @param {"largeText" | "highContrast" | "lessMotion" | "lowReach" | "readAloud"} name */
function createPreferenceToggle(name) {
  const element = createToggle(translate(name), Boolean(preferences[name]), (isOn) => {
    setPreferences({ [name]: isOn });
    element.focus({ preventScroll: true });
    speakFocus();
    if (name === "readAloud" && isOn) announce(translate("readAloudHelp"));
  });
  return element;
}

async function openPanel() {
  const hasSound = canSpeak() || settings.conduct.sounds;
  const readAloud = createPreferenceToggle("readAloud");
  const volumeStepper = createStepper("volume", getVolume(), 1, settings.conduct.loudest, (to) =>
    changeVolume(to > getVolume() ? 1 : -1),
  );
  // The keypad can change these two while the panel is open.
  function syncControls() {
    readAloud.ariaPressed = String(Boolean(preferences.readAloud));
    volumeStepper.show(getVolume());
  }
  addEventListener("preferencesChanged", syncControls);
  await openFullDialog("access-panel", translate("accessTitle"), (close) => ({
    picture: createIcon("access"),
    text: [el("p", translate(settings.isUnattended ? "accessForThisVisit" : "accessRemembered"))],
    choices: [
      createPreferenceToggle("largeText"),
      createPreferenceToggle("highContrast"),
      createPreferenceToggle("lessMotion"),
      createPreferenceToggle("lowReach"),
      canSpeak() && readAloud,
      hasSound && volumeStepper,
      ...createLanguageButtons(),
    ],
    bar: [createButton(translate("done"), "tick", close, ".gold")],
  }));
  removeEventListener("preferencesChanged", syncControls);
}
