/** A step that shows one detail, two side by side, or only words. */

/** @import {Detail, Scene, SceneHost, StoryStep} from "./types.js" */

import { el } from "../core/dom.js";
import { createFittedText } from "../core/sizing.js";

/** Parse the server's rendering of a curator's text into blocks. @param {string} html */
export function createBlocks(html) {
  return /** @type {HTMLElement[]} */ ([...Object.assign(el("div"), { innerHTML: html }).children]);
}

/** Describe a picture to someone who is listening. A screen reader reads the picture itself. @param {Detail} detail */
export function createDescription({ picture }) {
  return Boolean(picture.alt) && el("p.unseen.story-description", picture.alt);
}

/** @param {Detail} detail @param {HTMLElement} picture */
export function createFigure(detail, picture) {
  return el("figure.story-figure", picture, el("figcaption", createFittedText(detail.title)));
}

/** @param {StoryStep} step @param {SceneHost} host @returns {Scene} */
export function createLookScene({ title, html, details }, host) {
  const views = details.map((detail) => {
    const view = host.getView(detail);
    view.show(detail.region);
    return view;
  });
  return {
    pictures: details.map((detail, index) => createFigure(detail, views[index].element)),
    listWords: () => [el("h2", title), ...createBlocks(html), ...details.map(createDescription)],
  };
}
