/** A curator's preview of an object's label or a story's step, which says whether its words fit on a page. */

/** @import {Story} from "./story/types.js" */
/** @import {Exhibit, Pack} from "./types.js" */

import { settings } from "./core/settings.js";
import { loadFonts } from "./core/sizing.js";
import { showScreen, stage } from "./core/stage.js";
import { SCREENS } from "./screens/index.js";
import { StoryScreen } from "./screens/story.js";

/**
 * Show a label, and count its pages. It is the first section, so it ends at the next heading.
 * @param {{exhibit: Exhibit, pack: Pack}} preview
 */
function showLabel(preview) {
  showScreen(SCREENS.label, () => SCREENS.label.draw(preview, null));
  const text = /** @type {HTMLElement} */ (stage.querySelector(".label-text"));
  const last = text.querySelector("h3:not(:first-child)")?.previousElementSibling ?? text.lastElementChild;
  const { left, width } = text.getBoundingClientRect();
  return last && width ? Math.round((last.getBoundingClientRect().right - left) / width) : 1;
}

/** Show a step, and count its pages, or those of its answer if they are more. @param {{story: Story, step: number}} preview */
function showStep({ story, step }) {
  const index = Math.min(step, story.steps.length);
  const states = story.steps[index]?.kind === "find" ? [{ outcome: "shown" }] : [];
  const counts = [...states, {}].map((progress) => {
    const screen = new StoryScreen({ story, menu: null, place: { index, progress } }, null);
    showScreen(SCREENS.story, () => screen.element);
    return screen.words.pages;
  });
  return Math.max(...counts);
}

/** Show each step that the story editor sends, and reply with the pages that every step fills, by its key. */
function followEditor() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  addEventListener("message", (event) => {
    if (event.origin !== location.origin) return;
    /** @type {{story: Story, step: number, keys: string[]}} */
    const { story, step, keys } = event.data;
    const pages = keys.map((key, index) => {
      const content = JSON.stringify([story.title, keys.length, story.steps[index]]);
      if (!counts.has(content)) counts.set(content, showStep({ story, step: index }));
      return [key, counts.get(content)];
    });
    showStep({ story, step });
    parent.postMessage(Object.fromEntries(pages), location.origin);
  });
  parent.postMessage({}, location.origin);
}

await loadFonts();
if (settings.previewShape) followEditor();
else if (settings.preview) {
  const { preview } = settings;
  const labelPages = "story" in preview ? showStep(preview) : showLabel(preview);
  const verdict = { labelFits: labelPages === 1, labelPages };
  Object.assign(document.documentElement.dataset, verdict);
  parent.postMessage(verdict, location.origin);
}
