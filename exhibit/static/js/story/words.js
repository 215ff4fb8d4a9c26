/** A step's words, in pages, with the screen's replies to the visitor after them. */

/** @import {Scene} from "./types.js" */

import { getText } from "../accessibility/narration.js";
import { PagedText } from "../components/paged_text.js";
import { el } from "../core/dom.js";

/** Parse the server's rendering of a curator's text into blocks. @param {string} html */
export function createBlocks(html) {
  return [...Object.assign(el("div"), { innerHTML: html }).children];
}

export class StepWords extends PagedText {
  title = el("h1");
  #replies = el("div");

  constructor() {
    super("story");
    this.text.classList.add("told");
  }

  /** @param {Scene} scene */
  write(scene) {
    const replies = (scene.listReplies?.() ?? []).flatMap((each) => (each ? el("p.story-reply", each) : []));
    const reminder = Object.assign(el(".story-reminder", ...(scene.listReminder?.() ?? [])), {
      ariaHidden: "true",
    });
    this.#replies = el("div", reminder, ...replies);
    this.setContent(this.title, ...scene.listWords(), replies.length > 0 && this.#replies);
  }

  /** Lay out the replies, and return their page. If they do not fit after the words, they begin a new one. */
  placeReplies() {
    if (!this.#replies.isConnected) return 0;
    this.#replies.classList.remove("apart");
    this.#replies.classList.toggle("apart", this.pages > 1);
    const { left, width } = this.text.getBoundingClientRect();
    const start = this.#replies.querySelector(".story-reply")?.getBoundingClientRect().left ?? left;
    return Math.floor((start + 1 - left) / width);
  }

  /** Return the words without the story's title. */
  getStepText() {
    return [...this.text.children].slice(1).map(getText).join("\n");
  }
}
