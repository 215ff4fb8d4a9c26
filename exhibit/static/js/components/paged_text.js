/** @import {Child} from "../core/dom.js" */

import { el, setChildren, setCssVariables } from "../core/dom.js";

/** Text of any length, shown a page at a time. It flows into CSS columns, and each column is a page. */
export class PagedText {
  page = 0;

  /** @param {string} name what the classes of its window and its text begin with */
  constructor(name) {
    this.text = el(`.reader-text.${name}-text`);
    this.element = el(`.reader.${name}-window`, this.text);
  }

  get pages() {
    return Math.max(1, Math.round(this.text.scrollWidth / (this.text.clientWidth || Infinity)));
  }

  /** @param {...Child} children */
  setContent(...children) {
    setChildren(this.text, ...children);
    this.show(0);
  }

  /** @param {number} page */
  show(page) {
    this.page = page && Math.min(page, this.pages - 1); // counting them forces a layout
    setCssVariables(this.text, { page: this.page });
  }

  /** Return the blocks of text that end on this page or a later one. */
  listRemainingBlocks() {
    const { left } = this.element.getBoundingClientRect();
    return [...this.text.children].filter((block) => block.getBoundingClientRect().right > left + 1);
  }
}
