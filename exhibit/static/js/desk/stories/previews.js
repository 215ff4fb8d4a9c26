/** The kiosk's own preview of the open step, in both shapes, and its verdict on whether each step's words fit. */

import { find, findAll } from "./controls.js";
import { getCurrentStep, listSteps } from "./step_list.js";

/** @typedef {{address: string, story: object, keys: string[]}} Preview */

/**
 * Each shape of screen: whether its frame is listening, what it was last sent, and the pages that each step fills there.
 * @typedef {{figure: HTMLElement, isReady: boolean, sent: string, pages: Record<string, number>}} Shape
 * @type {Shape[]}
 */
const shapes = findAll(".previews figure").map((figure) => ({ figure, isReady: false, sent: "", pages: {} }));
/** @type {Preview | undefined} */
let latest;

/** @param {Shape} shape @param {Preview} preview @param {number} step */
function updateFrame(shape, { address, story, keys }, step) {
  const { figure } = shape;
  const url = new URL(address, location.href);
  url.searchParams.set("shape", figure.dataset.shape ?? "");
  const frame = figure.querySelector("iframe");
  const message = JSON.stringify({ story, step, keys });
  if (frame?.src !== url.href) {
    // A new frame, because sending the old one elsewhere would add to the history, and break Back.
    const title = `The step on a ${figure.dataset.shape} screen`;
    const fresh = Object.assign(document.createElement("iframe"), { src: url.href, title, inert: true });
    find(".frame", figure).replaceChildren(fresh);
    Object.assign(shape, { isReady: false, sent: "" });
  } else if (shape.isReady && message !== shape.sent) {
    shape.sent = message;
    frame.contentWindow?.postMessage(JSON.parse(message), location.origin);
  }
}

/** Show the open step of this version of the story, or else of the last one. */
export function showPreviews(preview = latest) {
  latest = preview;
  const step = preview?.keys.indexOf(getCurrentStep()?.dataset.key ?? "") ?? -1;
  if (!preview?.keys.length) {
    find("#preview-caption").textContent = "Add a step to see it here.";
    for (const { figure } of shapes) find(".frame", figure).replaceChildren();
  } else if (step >= 0) {
    find("#preview-caption").textContent =
      `Step ${step + 1} of ${preview.keys.length}, with what you have typed.`;
    for (const shape of shapes) updateFrame(shape, preview, step);
  }
}

function showVerdicts() {
  for (const step of listSteps()) {
    const counts = shapes.map(({ pages }) => pages[step.dataset.key ?? ""]);
    const names = shapes.filter((_, index) => counts[index] > 1).map(({ figure }) => figure.dataset.shape);
    const verdict = find(".fit", step);
    const message = `These words will not fit on a ${names.join(" or a ")} screen, so visitors must turn a page. Shorten them, or make another step.`;
    verdict.hidden = find(".too-long", step).hidden = !names.length;
    if (verdict.textContent !== message) verdict.textContent = message; // or a screen reader would repeat it
    if (counts.every(Boolean)) step.dataset.fits = String(!names.length);
  }
}

addEventListener("message", ({ source, data }) => {
  const shape = shapes.find(({ figure }) => figure.querySelector("iframe")?.contentWindow === source);
  if (!shape) return;
  Object.assign(shape, { isReady: true, pages: data });
  showPreviews();
  showVerdicts();
});
