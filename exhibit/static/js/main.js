/** Starting up. */

import { listenToKeys } from "./access/keypad.js";
import { addAccessKey } from "./access/panel.js";
import { watchCatalogue } from "./core/current.js";
import { settings } from "./core/settings.js";
import { lockDown } from "./gallery/lock-down.js";
import { listenForStaff } from "./gallery/staff.js";
import { arrive, beginVisit, redraw, reset } from "./journeys.js";
import { holdEveryDrawing } from "./parts/faces.js";
import { coverWhenServerIsAway } from "./parts/server-away.js";
import { startReporting } from "./unattended/report.js";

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
