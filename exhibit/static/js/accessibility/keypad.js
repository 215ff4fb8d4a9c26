/** A whole visit by a few keys. In the gallery, the curators choose which keys they are. */

import { isServerAway } from "../core/api.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { closeTopDialog } from "../components/dialog.js";
import { controlsIn, moveFocus, topLayer } from "./focus.js";
import { announce, repeat, tellFocus } from "./narration.js";
import { changeVolume } from "./panel.js";
import { prefer, preferences } from "./preferences.js";
import { canSpeak, hush } from "./speech.js";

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
  tellFocus();
}

/** @param {Element} within @param {string} selector */
function press(within, selector) {
  const control = controlsIn(within).find((each) => each.matches(selector));
  control?.click();
  return Boolean(control);
}

/** With nothing being read aloud, up and down are more use for moving. @type {Record<string, () => unknown>} */
const ACTIONS = {
  previous: () => move(-1),
  next: () => move(1),
  choose: () => press(stage, ":focus") || repeat(),
  repeat: () => (preferences.readAloud ? repeat() : move(-1)),
  hand() {
    if (!preferences.readAloud) move(1);
    else if (topLayer().querySelector(".hand-key")) dispatchEvent(new Event("handWanted"));
    else announce(words("keysHelp"));
  },
  back: () => closeTopDialog() || press(topLayer(), ".back-key") || press(topLayer(), ".home-key"),
  hush,
  louder: () => changeVolume(1),
  quieter: () => changeVolume(-1),
  access: () => press(stage, ".access-key"),
};

/** @param {KeyboardEvent} event */
function actionOf({ key = "", code = "" }) {
  const names = [key.toLowerCase(), code.toLowerCase()];
  const keypad = Object.entries(settings.atKiosk ? settings.conduct.keypad : ONLINE_KEYS);
  return keypad.find(([, keys]) => keys.some((name) => names.includes(name.toLowerCase())))?.[0];
}

/** @param {() => void} begin leaves the attract loop */
export function listenToKeys(begin) {
  addEventListener(
    "keydown",
    (event) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = actionOf(event);
      const target = event.target instanceof Element ? event.target : stage;
      // A zoomed picture, once touched or tabbed to, keeps its arrows.
      const isElsewhere = target.closest(".desk-bar") || (target.closest(".zoom-frame") && action !== "back");
      if (!action || isElsewhere) return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down must not race through a game.
      if (event.repeat) return;
      hush();
      // Someone who cannot see the screen cannot find Read aloud, so the gallery's keypad turns it on.
      const isVisitor = settings.isUnattended && !stage.querySelector(".staff");
      const startsSpeech = isVisitor && preferences.readAloud === null && canSpeak();
      if (startsSpeech) prefer({ readAloud: true });
      if (startsSpeech) announce(words("keysHelp"));
      if (isServerAway()) announce(words("offline"));
      else if (stage.querySelector(".attract") && !stage.querySelector(".sheet, .access-key:focus")) begin();
      else if (startsSpeech) repeat();
      else ACTIONS[action]();
    },
    { capture: true },
  );
  addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    hush();
    tellFocus();
  });
}
