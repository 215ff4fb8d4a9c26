/**
 * Narration of the screen, by speech or through the visitor's own screen reader.
 * Only elements with the class `told` are narrated. If there are none, all the text is.
 */

import { el } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { settings } from "../core/settings.js";
import { getScreenState } from "../core/stage.js";
import { focusFirst, getTopLayer, isUsingKeys, listControls } from "./focus.js";
import { preferences } from "./preferences.js";
import { speak, stopSpeaking } from "./speech.js";

const MAX_LOG_LINES = 40;
// More than this would be a list too long for a child to wait through.
const MAX_CHOICES_READ = 8;
const LINES = "h1, h2, h3, p, li, strong, small, output, .length-time";

const log = Object.assign(el(".unseen"), { role: "log", ariaLive: "polite" });
const region = document.body.appendChild(el("section", log));
const nameRegion = () => (region.ariaLabel = translate("commentary"));
addEventListener("languageChanged", nameRegion);
nameRegion();

/** @param {string} text @param {{fast?: boolean}} [options] */
export function announce(text, options) {
  if (preferences.readAloud) return speak(text, options);
  if (settings.isUnattended) return Promise.resolve(); // a gallery screen has no screen reader
  log.append(...text.split("\n").flatMap((line) => (line.trim() ? el("p", line) : [])));
  while (log.childElementCount > MAX_LOG_LINES) log.firstChild?.remove();
  return Promise.resolve();
}

export function clearNarration() {
  stopSpeaking();
  log.replaceChildren();
}

/**
 * Return an element's text, a line for each block, without its pictures and controls.
 * @param {Node} node
 * @returns {string}
 */
export function getText(node) {
  if (!(node instanceof Element)) return node.textContent?.replaceAll("\n", " ") ?? "";
  const inside = [...node.childNodes].filter(
    (child) => !(child instanceof Element && child.matches("button, [role=img], [aria-hidden], [hidden]")),
  );
  const text = inside.map(getText).join("");
  return node.matches(LINES) ? `\n${text}\n` : text;
}

/** Return a control's name, state and group as one line. @param {Element} control */
function describeControl(control) {
  const group = control.closest("section, [role=group]");
  const state = { true: translate("on"), false: translate("off") }[String(control.ariaPressed)];
  const isOneOfSeveral = control.matches(".pick, .label-tabs *, .option *");
  return [
    control.ariaLabel ?? getText(control),
    isOneOfSeveral ? control.ariaPressed === "true" && translate("chosen") : state,
    control.getAttribute("aria-description"),
    group?.ariaLabel,
    group?.querySelector("output")?.textContent,
  ]
    .flatMap((part) => (part ? part.split("\n") : []))
    .map((part) => part.trim())
    .filter(Boolean)
    .join(", ");
}

/** Speak the focused button's description. A screen reader does this for itself. */
export function speakFocus() {
  const control = document.activeElement;
  if (control instanceof HTMLButtonElement) speak(describeControl(control));
}

/** @param {Element} layer */
function getNarratedText(layer) {
  const marked = [...layer.querySelectorAll(".told")];
  return (marked.length ? marked : [layer]).map(getText).join("\n");
}

/**
 * Speak the focused control to a keyboard user, or each main choice to a touch user.
 * @param {Element} within
 */
function speakChoices(within) {
  if (isUsingKeys()) return speakFocus();
  const choices = listControls(within).filter((each) =>
    each.matches(".choice, .company, .key-row *, .paged *"),
  );
  if (choices.length > MAX_CHOICES_READ) return;
  for (const choice of choices) speak(choice.ariaLabel ?? getText(choice), { about: choice });
}

/**
 * Narrate new content once it is laid out, and move the focus to it.
 * @param {HTMLElement} within where its choices are
 */
export function introduce(within) {
  if (window !== top && !document.hasFocus()) return; // a preview must not take the focus from the desk's form
  queueMicrotask(() => {
    const layer = getTopLayer();
    if (!layer.contains(within)) return;
    const isScreen = layer.tagName === "MAIN";
    const isPlaying = isScreen && getScreenState() === "playing";
    if (isUsingKeys() || within !== layer) focusFirst(within);
    if (!layer.contains(document.activeElement)) {
      const start = (isScreen && !isPlaying && layer.querySelector("h1")) || layer;
      Object.assign(start, { tabIndex: -1 }).focus({ preventScroll: true });
    }
    // A screen reader finds a new menu or dialog by the focus, but must be told what happens at a table.
    (isPlaying ? announce : speak)(getNarratedText(layer));
    speakChoices(within);
  });
}

export function repeatNarration() {
  announce(getNarratedText(getTopLayer()));
  speakChoices(getTopLayer());
}

// Any touch interrupts, and one on a prompt or a heading asks for it again.
addEventListener("pointerdown", stopSpeaking, { capture: true });
addEventListener("pointerup", ({ target }) => {
  if (preferences.readAloud && target instanceof Element && target.closest(".prompt, h1, h2"))
    repeatNarration();
});
