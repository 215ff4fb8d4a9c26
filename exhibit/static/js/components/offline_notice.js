/** The calm screen that covers everything while the server cannot be reached. */

import { announce, repeat } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { hush, keepReady } from "../accessibility/speech.js";
import { el } from "../core/dom.js";
import { settings, words } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { portrait } from "./portraits.js";

export function coverWhenServerIsAway() {
  // It is in the page from the start, since its picture could not be fetched when it is needed.
  const notice = el(
    ".offline.fixture",
    portrait(settings.characters[0].character),
    el("p", words("offline")),
  );
  stage.append(Object.assign(notice, { hidden: true, role: "region", ariaLabel: words("offline") }));
  addEventListener("serverAway", () => {
    notice.lastElementChild?.replaceChildren((notice.ariaLabel = words("offline")));
    notice.hidden = false;
    announce(words("offline"));
  });
  addEventListener("serverBack", () => {
    notice.hidden = true;
    hush();
    if (preferences.readAloud) repeat();
  });
  addEventListener("spoken", () => keepReady(words("offline")));
}
