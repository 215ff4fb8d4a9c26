/** A step that asks the visitor to find a detail: by touching it, or by moving a ring over it with buttons. */

/** @import {Point} from "./search.js" */
/** @import {Region, Scene, SceneHost, StoryStep} from "./types.js" */

import { playTune } from "../accessibility/sounds.js";
import { createButton } from "../components/buttons.js";
import { el, setCssVariables, times } from "../core/dom.js";
import { translate } from "../core/messages.js";
import { onTouch } from "./gestures.js";
import { createCaption, createDescription } from "./look.js";
import { setRegion } from "./picture_view.js";
import { PARTS, findDirection, findPart, getCentre, getPartRegion, isInPart, isOnRegion } from "./search.js";
import { createBlocks } from "./words.js";

const MISSES_BEFORE_HINT = 3;
const STARS = 14;
const FOUND_TUNE = [0, 4, 7, 12];

/**
 * @typedef {object} Progress
 * @property {"found" | "shown"} [outcome]
 * @property {boolean} [hasHint]
 * @property {number} [misses]
 * @property {string} [direction] the message for the last miss
 * @property {number} [part] where the ring is
 */

/** @param {StoryStep} step @param {SceneHost} host @returns {Scene} */
export function createFindScene(step, host) {
  const [detail] = step.details;
  const region = /** @type {Region} */ (detail.region);
  /** @type {Progress} */
  const progress = host.progress;
  const view = host.getView(detail);
  const glow = setRegion(el("i.region.find-glow"), region);
  const ring = el("i.region.find-ring");
  const misses = el("span");
  const prompt = el("figcaption.told.find-prompt");
  const caption = createCaption(detail);
  const hintButton = createButton(translate("hint"), "hint", giveHint);
  const showButton = createButton(translate("showMe"), "hint", () => finish("shown"));
  const moveButton = createButton("", "turn", moveRing, ".repeats");
  const tryButton = createButton(translate("isItHere"), "lens", tryRing);
  const hint = step.hint || translate("lookAtPart", { part: translate(PARTS[findPart(region)]) });

  function update() {
    const isOver = Boolean(progress.outcome);
    hintButton.hidden = isOver || Boolean(progress.hasHint);
    showButton.hidden = glow.hidden = isOver || !progress.hasHint;
    // Most visitors touch the picture, so nothing speaks of the ring until it has been asked for.
    const hasRing = progress.part !== undefined;
    moveButton.hidden = isOver;
    moveButton.lastElementChild?.replaceChildren(translate(hasRing ? "moveRing" : "useRing"));
    tryButton.hidden = isOver || !hasRing;
    prompt.textContent = translate(hasRing ? "touchOrRing" : "touchToFind");
    figure.replaceChild(isOver ? caption : prompt, /** @type {Node} */ (figure.lastChild));
    ring.hidden = !hasRing;
    setRegion(ring, getPartRegion(progress.part ?? 0));
  }

  /** @param {string} said */
  function reply(said) {
    update();
    host.reply(said);
  }

  function giveHint() {
    Object.assign(progress, { hasHint: true, direction: undefined });
    reply(hint);
  }

  function moveRing() {
    progress.part = ((progress.part ?? -1) + 1) % PARTS.length;
    reply(translate("ringIsAt", { part: translate(PARTS[progress.part]) }));
  }

  function tryRing() {
    const part = progress.part ?? 0;
    if (isInPart(part, region)) finish("found");
    else miss(getCentre(getPartRegion(part)));
  }

  /** @param {Point} point */
  function miss(point) {
    progress.misses = (progress.misses ?? 0) + 1;
    progress.direction = findDirection(point, region);
    const needsHint = !progress.hasHint && progress.misses >= MISSES_BEFORE_HINT;
    progress.hasHint ||= needsHint;
    misses.replaceChildren(setCssVariables(el("i.find-miss"), point));
    reply(`${translate(progress.direction)}\n${needsHint ? hint : ""}`);
  }

  /** @param {"found" | "shown"} outcome */
  function finish(outcome) {
    progress.outcome = outcome;
    const stars = times(STARS, (index) => setCssVariables(el("i"), { turn: index / STARS, lag: index % 3 }));
    view.show(region, el("span.region.find-stars", ...stars));
    playTune(FOUND_TUNE);
    reply(`${translate(outcome)}\n${step.answer}`);
  }

  const figure = onTouch(el("figure.story-figure", view.element, prompt), (event) => {
    const point = view.locate(event);
    if (progress.outcome || !isOnRegion(point, [0, 0, 1, 1])) return;
    if (isOnRegion(point, region)) finish("found");
    else miss(point);
  });

  function listWords() {
    if (progress.outcome) {
      const words = step.answer ? [el("p.story-answer", step.answer)] : createBlocks(step.html);
      return [el("h2", translate(progress.outcome)), ...words];
    }
    return [el("h2", step.title), ...createBlocks(step.html), createDescription(detail)];
  }

  if (progress.outcome) view.show(region);
  else view.show(null, glow, ring, misses);
  update();
  return {
    pictures: [figure],
    listWords,
    listReplies: () =>
      progress.outcome ? [] : [progress.hasHint && hint, progress.direction && translate(progress.direction)],
    // The question usually comes last.
    listReminder: () => createBlocks(step.html).slice(-1),
    tools: [hintButton, showButton, moveButton, tryButton],
    isWaiting: () => !progress.outcome,
  };
}
