/** Starting up. */

import { listenToKeypad } from "./accessibility/keypad.js";
import { addAccessButton } from "./accessibility/panel.js";
import { addOfflineNotice } from "./components/offline_notice.js";
import { preloadCharacterImages } from "./components/portraits.js";
import { pollCatalogue } from "./core/live_updates.js";
import { settings } from "./core/settings.js";
import { startHeartbeat } from "./kiosk/heartbeat.js";
import { lockDown } from "./kiosk/lockdown.js";
import { listenForStaffGesture } from "./kiosk/staff_panel.js";
import { arrive, beginVisit, redraw, reset } from "./router.js";

if (settings.isUnattended) {
  startHeartbeat();
  lockDown();
  preloadCharacterImages();
  // The attract loop may run for hours, so it does not wait for a reset.
  addEventListener("replyChanged", () => document.querySelector(".attract") && reset());
  listenForStaffGesture({ beginVisit, reset });
}
addAccessButton(beginVisit, redraw);
addOfflineNotice();
listenToKeypad(beginVisit);
arrive();
pollCatalogue();
