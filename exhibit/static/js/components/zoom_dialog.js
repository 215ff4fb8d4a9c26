/** The kiosk's deep-zoom dialog, for one picture or two side by side. */

/** @import {Part, Picture} from "../types.js" */

import { announce } from "../accessibility/narration.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { wrapIndex } from "../core/paging.js";
import { settings } from "../core/settings.js";
import { openViewer } from "../zoom/viewer.js";
import { createBareButton, createButton } from "./buttons.js";
import { getPictureUrl } from "./cards.js";
import { openSheet } from "./dialog.js";

/**
 * @param {Part[]} parts
 * @param {number} first
 * @param {object} [from] the screen beneath
 * @param {boolean} [from.isTurned] whether it shows the first part's back
 * @param {number} [from.height] the height at which it has loaded that part's pictures
 * @param {(index: number, isTurned: boolean) => void} [from.onClose] called with what was shown last
 */
export async function openZoomDialog(parts, first, { isTurned = false, height, onClose } = {}) {
  let index = first;
  let showing = "";
  /** The part that stays on the left while others are gone through beside it. @type {Part | null} */
  let pinned = null;
  const closing = new AbortController();
  const { signal } = closing;
  const frame = el(".enlarged-viewer");
  const emptyNotice = el("p.enlarged-nothing");
  const names = el("p.unseen.told");
  const line = el("p.enlarged-line.told");
  const viewer = openViewer(frame, { words: settings.zoomWords, signal, createButton: createZoomButton });
  const turnButton = createButton(
    translate("turnOver"),
    "turn",
    () => change(() => (isTurned = !isTurned)),
    ".repeats",
  );
  const pairButton = createButton(translate("sideBySide"), "pair", () => change(toggleSideBySide));
  /** @param {number} by */
  const step = (by) => (index = wrapIndex(index + by, parts.length));

  /** Turn side by side on or off. It starts with another card of the same set, but never an identical one. */
  function toggleSideBySide() {
    pinned = pinned ? null : parts[index];
    if (!pinned) return;
    const { set, title } = pinned;
    const relative = parts.findIndex((part) => set && part.set === set && part.title !== title);
    if (relative >= 0) index = relative;
    else step(parts[index + 1]?.title === title && parts.length > 2 ? 2 : 1);
  }

  /** @param {Part} part @returns {Picture | null} */
  const getVisibleSide = (part) => (isTurned && part.back) || part.picture;

  function show() {
    const shown = pinned ? [pinned, parts[index]] : [parts[index]];
    const scans = shown.flatMap((part) => {
      const picture = getVisibleSide(part);
      if (!picture?.address || !picture.zoom) return [];
      const preview = getPictureUrl(picture, part === parts[first] ? height : undefined);
      return { ...picture.zoom, caption: part.title, preview };
    });
    // Showing the same scans again would undo the visitor's zooming.
    if (showing !== JSON.stringify(scans)) viewer.show(scans);
    showing = JSON.stringify(scans);
    setChildren(emptyNotice, !scans.length && translate("noPicture", { name: parts[index].title }));
    setChildren(names, ...shown.map((part) => `${part.title}. `));
    setChildren(line, !pinned && parts[index].line);
    pairButton.ariaPressed = String(Boolean(pinned));
    turnButton.ariaDisabled = String(!shown.some((part) => part.back));
  }

  /** @param {() => unknown} how */
  function change(how) {
    how();
    show();
    announce(`${names.textContent} ${line.textContent} ${getVisibleSide(parts[index])?.alt ?? ""}`);
  }

  addEventListener("picturesChanged", show, { signal });
  await openSheet("enlarged", translate("enlarge"), (sheet, close) => {
    const hasOthers = parts.length > 1;
    const buttons = el(
      ".bar",
      createButton(translate("close"), "cross", close, ".gold"),
      hasOthers && createButton(translate("previous"), "back", () => change(() => step(-1)), ".repeats"),
      hasOthers && createButton(translate("next"), "next", () => change(() => step(1)), ".repeats.icon-last"),
      parts.some((part) => part.back) && turnButton,
      hasOthers && pairButton,
    );
    setChildren(sheet, names, buttons, frame, emptyNotice, line);
    show();
  });
  closing.abort();
  onClose?.(index, isTurned);
}

/** @param {string} label @param {SVGElement} icon @param {() => void} action */
function createZoomButton(label, icon, action) {
  return createBareButton(".key.icon-only.repeats", action, icon, el("span.key-label", label));
}
