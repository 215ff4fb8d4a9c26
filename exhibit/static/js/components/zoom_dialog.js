/** @import {Part, Picture} from "../types.js" */
/** A picture as closely as its scan allows, or two side by side. */

import { announce } from "../accessibility/narration.js";
import { el, fill } from "../core/dom.js";
import { settings, words } from "../core/settings.js";
import { openSheet } from "./dialog.js";
import { button, key } from "./buttons.js";
import { openViewer } from "../zoom/viewer.js";

/** @param {Part[]} parts @param {number} first @param {(index: number) => void} onLeft told where it ended */
export async function enlarge(parts, first, onLeft) {
  let index = first;
  let isTurned = false;
  let showing = "";
  /** The part that stays on the left while others are gone through beside it. @type {Part | null} */
  let pinned = null;
  const closing = new AbortController();
  const { signal } = closing;
  const frame = el(".enlarged-viewer");
  const nothing = el("p.enlarged-nothing");
  const names = el("p.unseen.told");
  const viewer = openViewer(frame, { words: settings.zoomWords, signal, key: zoomKey });
  const turnKey = key(words("turnOver"), "turn", () => change(() => (isTurned = !isTurned)), ".repeats");
  const pairKey = key(words("sideBySide"), "pair", () => change(pairOrPart));
  /** @param {number} by */
  const step = (by) => (index = (index + by + parts.length) % parts.length);

  /** A likeness is best seen in another of the same family. A card's twin would show nothing new. */
  function pairOrPart() {
    pinned = pinned ? null : parts[index];
    if (!pinned) return;
    const { set, title } = pinned;
    const relative = parts.findIndex((part) => set && part.set === set && part.title !== title);
    if (relative >= 0) index = relative;
    else step(parts[index + 1]?.title === title && parts.length > 2 ? 2 : 1);
  }

  /** @param {Part} part @returns {Picture | null} */
  const sideOf = (part) => (isTurned && part.back) || part.picture;

  function show() {
    const shown = pinned ? [pinned, parts[index]] : [parts[index]];
    const scans = shown.flatMap((part) => {
      const picture = sideOf(part);
      return picture?.address && picture.zoom ? { ...picture.zoom, caption: part.title } : [];
    });
    // Showing them afresh would undo the visitor's zooming.
    if (showing !== JSON.stringify(scans)) viewer.show(scans);
    showing = JSON.stringify(scans);
    fill(nothing, !scans.length && words("noPicture", { name: parts[index].title }));
    fill(names, ...shown.map((part) => `${part.title}. `));
    pairKey.ariaPressed = String(Boolean(pinned));
    turnKey.ariaDisabled = String(!shown.some((part) => part.back));
  }

  /** @param {() => unknown} how */
  function change(how) {
    how();
    show();
    announce(`${names.textContent} ${sideOf(parts[index])?.alt ?? ""}`);
  }

  addEventListener("picturesChanged", show, { signal });
  await openSheet(".enlarged", words("enlarge"), (sheet, close) => {
    const hasOthers = parts.length > 1;
    const keys = el(
      ".bar",
      key(words("close"), "cross", close, ".gold"),
      hasOthers && key(words("previous"), "back", () => change(() => step(-1)), ".repeats"),
      hasOthers && key(words("next"), "next", () => change(() => step(1)), ".repeats.icon-last"),
      parts.some((part) => part.back) && turnKey,
      hasOthers && pairKey,
    );
    fill(sheet, names, keys, frame, nothing);
    show();
  });
  closing.abort();
  onLeft(index);
}

/** @param {string} label @param {SVGElement} symbol @param {() => void} action */
function zoomKey(label, symbol, action) {
  return button(".key.icon-only.repeats", action, symbol, el("span.key-label", label));
}
