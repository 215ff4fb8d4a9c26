/** @import {Child} from "../core/dom.js" */
/**
 * A plainer layout for large text and low reach: what there is to see above, and every control below.
 * Whatever does not fit goes onto further pages, so it holds any text at any size.
 */

import { focusFirst } from "../accessibility/focus.js";
import { tellFocus, textOf } from "../accessibility/narration.js";
import { speak } from "../accessibility/speech.js";
import { el, fill } from "../core/dom.js";
import { words } from "../core/settings.js";
import { key } from "./buttons.js";
import { Reader } from "./paged_text.js";

/** @typedef {{picture?: Child, text?: Child[], choices?: Child[], bar?: Child[]}} Parts */

/** @type {WeakMap<Element, () => void>} */
const layOuts = new WeakMap();

/** @param {HTMLElement} element @param {() => void} layOut */
function laidOutBy(element, layOut) {
  layOuts.set(element, layOut);
  queueMicrotask(layOut); // by then it is on the stage
  return element;
}

export function layOutAgain() {
  for (const each of document.querySelectorAll(".paged, .adapted")) layOuts.get(each)?.();
}
addEventListener("resize", layOutAgain);
addEventListener("preferencesChanged", layOutAgain);

/** As many of the items as fit, and a key for the rest. @param {Child[]} children */
export function paged(children) {
  const items = children.filter((child) => child instanceof HTMLElement);
  /** @type {HTMLElement[][]} */
  let pages = [];
  let page = 0;
  const more = key("", "next", turn, ".more-key.icon-last.repeats");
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
    more.lastElementChild?.replaceChildren(words("moreChoices", { page: page + 1, count: pages.length }));
  }

  function turn() {
    show((page + 1) % pages.length);
    if (!more.matches(":focus-visible")) return;
    focusFirst(element);
    tellFocus();
  }

  return laidOutBy(element, () => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const kept = items.find((item) => item.contains(focused)) ?? pages[page]?.[0];
    more.hidden = true;
    more.hidden = fits(items);
    pages = [items];
    show(0);
    if (more.hidden) return;
    pages = [[]];
    for (const item of items) {
      const last = pages[pages.length - 1];
      if (!last.length || fits([...last, item])) last.push(item);
      else pages.push([item]);
    }
    show(
      Math.max(
        0,
        pages.findIndex((each) => each.includes(kept)),
      ),
    );
    if (element.contains(focused)) focused.focus({ preventScroll: true });
  });
}

/** Fill a screen or a sheet. @param {HTMLElement} root @param {Parts} parts */
export function adapt(root, { picture, text = [], choices = [], bar = [] }) {
  const reader = new Reader("adapted");
  const readOn = key(words("readOn"), "book", turn, ".repeats.read-on");
  function turn() {
    reader.show((reader.page + 1) % reader.pages);
    speak(reader.fromHere().map(textOf).join("\n"));
  }
  reader.fill(...text);
  root.classList.add("adapted");
  fill(
    root,
    el(".far", picture && el(".adapted-picture", picture), text.length > 0 && reader.element),
    el(".near", choices.some(Boolean) && paged(choices), el(".bar", readOn, ...bar)),
  );
  return laidOutBy(root, () => {
    readOn.hidden = true;
    readOn.hidden = reader.pages < 2;
    // The key may have taken room from the choices.
    if (!readOn.hidden) root.querySelectorAll(".paged").forEach((each) => layOuts.get(each)?.());
    reader.show(0);
  });
}
