/** Starting up. */

import { listenToKeys } from "./accessibility/keypad.js";
import { addAccessKey } from "./accessibility/panel.js";
import { watchCatalogue } from "./core/live_updates.js";
import { settings } from "./core/settings.js";
import { lockDown } from "./kiosk/lockdown.js";
import { listenForStaff } from "./kiosk/staff_panel.js";
import { arrive, beginVisit, redraw, reset } from "./router.js";
import { holdEveryDrawing } from "./components/portraits.js";
import { coverWhenServerIsAway } from "./components/offline_notice.js";
import { startReporting } from "./kiosk/heartbeat.js";

if (settings.isUnattended) {
  startReporting();
  lockDown();
  holdEveryDrawing();
  // The attract loop may run for hours, so it does not wait for a reset.
  addEventListener("replyChanged", () => document.querySelector(".attract") && reset());
  listenForStaff({ beginVisit, reset });
}
addAccessKey(beginVisit, redraw);
coverWhenServerIsAway();
listenToKeys(beginVisit);
arrive();
watchCatalogue();
