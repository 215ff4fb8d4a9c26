/** Keyboard and keypad control of a whole visit. In the gallery, the curators choose the keys. */

import { closeTopDialog, isDialogOpen } from "../components/dialog.js";
import { isOffline } from "../core/api.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { getScreenState, stage } from "../core/stage.js";
import { getTopLayer, listControls, moveFocus } from "./focus.js";
import { announce, repeatNarration, speakFocus } from "./narration.js";
import { changeVolume } from "./panel.js";
import { preferences, setPreferences } from "./preferences.js";
import { canSpeak, stopSpeaking } from "./speech.js";

// Online, Enter and Tab are the browser's, and no letter is taken from a screen reader.
const ONLINE_KEYS = {
  previous: ["ArrowLeft"],
  next: ["ArrowRight"],
  repeat: ["ArrowUp"],
  hand: ["ArrowDown"],
  back: ["Escape"],
};

/** @param {1 | -1} by */
function move(by) {
  moveFocus(by);
  speakFocus();
}

/** @param {Element} within @param {string} selector */
function press(within, selector) {
  const control = listControls(within).find((each) => each.matches(selector));
  control?.click();
  return Boolean(control);
}

/**
 * What each key does. When speech is off, up and down move the focus instead.
 * @type {Record<string, () => unknown>}
 */
const ACTIONS = {
  previous: () => move(-1),
  next: () => move(1),
  choose: () => press(stage, ":focus") || repeatNarration(),
  repeat: () => (preferences.readAloud ? repeatNarration() : move(-1)),
  hand() {
    if (!preferences.readAloud) move(1);
    else if (getTopLayer().querySelector(".hand-key")) dispatchEvent(new Event("handWanted"));
    else announce(translate("keysHelp"));
  },
  back: () =>
    closeTopDialog() ||
    press(getTopLayer(), ".back-key, .story-back") ||
    press(getTopLayer(), ".parent-key, .home-key"),
  hush: stopSpeaking,
  louder: () => changeVolume(1),
  quieter: () => changeVolume(-1),
  access: () => press(stage, ".access-key"),
};

/** @param {KeyboardEvent} event */
function findAction({ key = "", code = "" }) {
  const names = [key.toLowerCase(), code.toLowerCase()];
  const keypad = Object.entries(settings.atKiosk ? settings.conduct.keypad : ONLINE_KEYS);
  return keypad.find(([, keys]) => keys.some((name) => names.includes(name.toLowerCase())))?.[0];
}

/** @param {() => void} beginVisit leaves the attract loop */
export function listenToKeypad(beginVisit) {
  addEventListener(
    "keydown",
    (event) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = findAction(event);
      const target = event.target instanceof Element ? event.target : stage;
      // A zoomed picture, once touched or tabbed to, keeps its arrows.
      const isElsewhere = target.closest(".desk-bar") || (target.closest(".zoom-frame") && action !== "back");
      if (!action || isElsewhere) return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down must not race through a game.
      if (event.repeat) return;
      if (getScreenState() === "resting" && !isDialogOpen()) return;
      stopSpeaking();
      // Someone who cannot see the screen cannot find Read aloud, so the gallery's keypad turns it on.
      const isVisitor = settings.isUnattended && !isDialogOpen("staff");
      const startsSpeech = isVisitor && preferences.readAloud === null && canSpeak();
      if (startsSpeech) setPreferences({ readAloud: true });
      if (startsSpeech) announce(translate("keysHelp"));
      if (isOffline()) announce(translate("offline"));
      else if (getScreenState() === "attract" && !isDialogOpen() && !target.matches(".access-key"))
        beginVisit();
      else if (startsSpeech) repeatNarration();
      else ACTIONS[action]();
    },
    { capture: true },
  );
  addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    stopSpeaking();
    speakFocus();
  });
}
