/** Fetches a step's pictures before the visitor turns to it. */

/** @import {Story} from "./types.js" */

import { listPictureUrls } from "../components/cards.js";
import { preloadInBackground } from "../core/image_cache.js";
import { WHOLE_HEIGHT } from "./picture_view.js";
import { fetchSeparation } from "./press.js";

/** List the pictures that a step opens with. After the last comes the ending. @param {Story} story @param {number} index */
export function listStepUrls({ steps, cover }, index) {
  const step = steps[index];
  if (step?.kind === "inks") return [];
  return listPictureUrls(step?.details.map(({ picture }) => picture) ?? cover, WHOLE_HEIGHT);
}

/** @param {Story} story @param {number} index */
export function preloadStep(story, index) {
  const step = story.steps[index];
  if (step?.kind === "inks") for (const { picture } of step.details) fetchSeparation(picture);
  preloadInBackground(listStepUrls(story, index));
}
