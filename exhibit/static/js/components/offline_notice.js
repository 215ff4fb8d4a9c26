/** The notice that covers everything while the server is unreachable. */

import { announce, repeatNarration } from "../accessibility/narration.js";
import { preferences } from "../accessibility/preferences.js";
import { prefetchSpeech, stopSpeaking } from "../accessibility/speech.js";
import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { stage } from "../core/stage.js";
import { createPortrait } from "./portraits.js";

export function addOfflineNotice() {
  // It is in the page from the start, since its picture could not be fetched when it is needed.
  const notice = el(
    ".offline.fixture",
    createPortrait(settings.characters[0].character),
    el("p", translate("offline")),
  );
  stage.append(Object.assign(notice, { hidden: true, role: "region", ariaLabel: translate("offline") }));
  addEventListener("serverAway", () => {
    notice.lastElementChild?.replaceChildren((notice.ariaLabel = translate("offline")));
    notice.hidden = false;
    announce(translate("offline"));
  });
  addEventListener("serverBack", () => {
    notice.hidden = true;
    stopSpeaking();
    if (preferences.readAloud) repeatNarration();
  });
  addEventListener("spoken", () => prefetchSpeech(translate("offline")));
}
