/** The entry script of the kiosk and of the games online. */

import { listenToKeypad } from "./accessibility/keypad.js";
import { addAccessButton } from "./accessibility/panel.js";
import { addLanguagePicker } from "./components/language_picker.js";
import { addOfflineNotice } from "./components/offline_notice.js";
import { preloadCharacterImages } from "./components/portraits.js";
import { pollCatalogue } from "./core/live_updates.js";
import { settings } from "./core/settings.js";
import { getScreenState } from "./core/stage.js";
import { startHeartbeat } from "./kiosk/heartbeat.js";
import { lockDown } from "./kiosk/lockdown.js";
import { listenForStaffGesture } from "./kiosk/staff_panel.js";
import {
  beginVisit,
  isNavigating,
  redrawScreen,
  resetVisit,
  restOrWake,
  startRouter,
  switchLanguage,
} from "./visit.js";

if (settings.isUnattended) {
  startHeartbeat();
  lockDown();
  preloadCharacterImages();
  // The attract loop may run for hours, so it takes up a change to the catalogue at once.
  addEventListener("replyChanged", () => getScreenState() === "attract" && resetVisit());
  addEventListener("restingChanged", restOrWake);
  listenForStaffGesture({ beginVisit, resetVisit, redrawScreen });
}
addAccessButton(beginVisit, redrawScreen);
addOfflineNotice();
listenToKeypad(beginVisit);
addLanguagePicker(beginVisit, switchLanguage);
startRouter();
pollCatalogue(isNavigating);
