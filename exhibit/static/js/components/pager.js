import { el, setChildren, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { wrapIndex } from "../core/paging.js";
import { createButton } from "./buttons.js";

const MAX_DOTS = 8;

/**
 * Show a dot for each page, or a number if there are many pages.
 * @param {number} page @param {number} count @param {HTMLElement} [dots] to fill again
 */
export function drawDots(page, count, dots = el("span.dots")) {
  if (count > MAX_DOTS) setChildren(dots, el("b", `${page + 1}/${count}`));
  else setChildren(dots, ...times(count, (index) => el(index === page ? "i.lit" : "i")));
  return Object.assign(dots, { role: "img", ariaLabel: translate("pageOf", { page: page + 1, count }) });
}

/** Previous and Next buttons, with dots between them. */
export class Pager {
  page = 0;
  count = 1;
  #dots = el("span.dots");
  #onTurn;
  #onPastEnd;

  /**
   * @param {(page: number) => void} onTurn
   * @param {(by: number) => void} [onPastEnd] without it, the pages go round
   */
  constructor(onTurn, onPastEnd) {
    this.#onPastEnd = onPastEnd;
    this.#onTurn = onTurn;
    this.element = el(
      ".pager",
      createButton(translate("previous"), "back", () => this.#turn(-1), ".repeats.icon-only"),
      this.#dots,
      createButton(translate("next"), "next", () => this.#turn(1), ".repeats.icon-last"),
    );
  }

  /** @param {number} page @param {number} count */
  show(page, count) {
    Object.assign(this, { page, count });
    drawDots(page, count, this.#dots);
    this.element.classList.toggle("unneeded", count < 2 && !this.#onPastEnd);
  }

  /** @param {number} by */
  #turn(by) {
    const page = wrapIndex(this.page + by, this.count);
    if (this.#onPastEnd && page !== this.page + by) this.#onPastEnd(by);
    else this.#onTurn(page);
  }
}
