/** A step that shows one detail, two side by side, or only words. */

/** @import {Detail, Scene, SceneHost, StoryStep} from "./types.js" */

import { el } from "../core/dom.js";
import { createFittedText } from "../core/sizing.js";
import { createBlocks } from "./words.js";

/** Describe a picture to someone who is listening. A screen reader reads the picture itself. @param {Detail} detail */
export function createDescription({ picture }) {
  return Boolean(picture.alt) && el("p.unseen.story-description", picture.alt);
}

/** @param {Detail} detail */
export function createCaption({ title }) {
  return el("figcaption", createFittedText(title));
}

/** @param {StoryStep} step @param {SceneHost} host @returns {Scene} */
export function createLookScene({ title, html, details }, host) {
  const views = details.map((detail) => {
    const view = host.getView(detail);
    view.show(detail.region);
    return view;
  });
  return {
    pictures: details.map((detail, index) =>
      el("figure.story-figure", views[index].element, createCaption(detail)),
    ),
    listWords: () => [el("h2", title), ...createBlocks(html), ...details.map(createDescription)],
  };
}
