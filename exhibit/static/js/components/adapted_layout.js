/**
 * A plainer layout for large text and low reach: what there is to see above, and every control below.
 * Whatever does not fit goes onto further pages, so it holds any text at any size.
 */

/** @import {Child} from "../core/dom.js" */

import { focusFirst } from "../accessibility/focus.js";
import { getText, speakFocus } from "../accessibility/narration.js";
import { speak } from "../accessibility/speech.js";
import { el, setChildren } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { splitIntoPages } from "../core/paging.js";
import { createButton } from "./buttons.js";
import { PagedText } from "./paged_text.js";

/** @typedef {{picture?: Child, text?: Child[], choices?: Child[], bar?: Child[]}} AdaptedContent */

/** @type {WeakMap<Element, () => void>} */
const layoutCallbacks = new WeakMap();

/** @param {HTMLElement} element @param {() => void} layOut */
function registerLayout(element, layOut) {
  layoutCallbacks.set(element, layOut);
  queueMicrotask(layOut); // by then it is on the stage
  return element;
}

export function refreshLayouts() {
  for (const each of document.querySelectorAll(".paged, .adapted")) layoutCallbacks.get(each)?.();
}
addEventListener("resize", refreshLayouts);
addEventListener("preferencesChanged", refreshLayouts);

/**
 * Create a list that shows as many items as fit, with a button for the next page.
 * @param {Child[]} children
 */
export function createPagedList(children) {
  const items = children.filter((child) => child instanceof HTMLElement);
  /** @type {HTMLElement[][]} */
  let pages = [];
  let page = 0;
  const more = createButton("", "next", turnPage, ".more-key.icon-last.repeats");
  const element = el(".paged", ...items, more);

  /** @param {HTMLElement[]} shown */
  function fits(shown) {
    for (const item of items) item.hidden = !shown.includes(item);
    return element.scrollHeight <= element.clientHeight + 1;
  }

  /** @param {number} number */
  function show(number) {
    page = number;
    fits(pages[page]);
    more.lastElementChild?.replaceChildren(translate("moreChoices", { page: page + 1, count: pages.length }));
  }

  function turnPage() {
    show((page + 1) % pages.length);
    if (!more.matches(":focus-visible")) return;
    focusFirst(element);
    speakFocus();
  }

  return registerLayout(element, () => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const anchor = items.find((item) => item.contains(focused)) ?? pages[page]?.[0];
    more.hidden = true;
    more.hidden = fits(items);
    pages = [items];
    show(0);
    if (more.hidden) return;
    pages = splitIntoPages(items, fits);
    const anchorPage = pages.findIndex((each) => each.includes(anchor));
    show(Math.max(0, anchorPage));
    if (element.contains(focused)) focused.focus({ preventScroll: true });
  });
}

/**
 * Fill a screen or a dialog with the adapted layout.
 * @param {HTMLElement} root
 * @param {AdaptedContent} parts
 */
export function fillAdaptedLayout(root, { picture, text = [], choices = [], bar = [] }) {
  const reader = new PagedText("adapted");
  const readOn = createButton(translate("readOn"), "book", turnPage, ".repeats.read-on");
  function turnPage() {
    reader.show((reader.page + 1) % reader.pages);
    speak(reader.listRemainingBlocks().map(getText).join("\n"));
  }
  reader.setContent(...text);
  root.classList.add("adapted");
  setChildren(
    root,
    el(".far", picture && el(".adapted-picture", picture), text.length > 0 && reader.element),
    el(".near", choices.some(Boolean) && createPagedList(choices), el(".bar", readOn, ...bar)),
  );
  return registerLayout(root, () => {
    readOn.hidden = true;
    readOn.hidden = reader.pages < 2;
    // The "Read on" button may have taken room from the choices.
    if (!readOn.hidden) root.querySelectorAll(".paged").forEach((each) => layoutCallbacks.get(each)?.());
    reader.show(0);
  });
}
