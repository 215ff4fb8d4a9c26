/** The kiosk's own preview of the open step, in both shapes, and its verdict on whether each step's words fit. */

import { find, findAll, form, getControl, readForm } from "./controls.js";
import { getCurrentStep, getStepControl, isRemoved, listSteps } from "./step_list.js";

const SHOWN_FIELDS = ["kind", "title", "text", "hint", "answer", "picture1", "picture2"];
const figures = findAll(".previews figure");

/** The pages that a step's words fill, by the screen's shape and the step's content. @type {Map<string, number>} */
const pageCounts = new Map();
/** The keys in `pageCounts` that each frame is measuring. @type {WeakMap<Element, string[]>} */
const measuring = new WeakMap();
let shownContent = "";

/** @param {HTMLElement} step @param {string[]} fields */
const readStep = (step, fields = SHOWN_FIELDS) => fields.map((field) => getStepControl(step, field).value);

/** Return what affects every step: the story's title, and the exhibition whose look it has. */
const readSetting = () => [
  getControl("title").value,
  form.querySelector("[name=exhibition_ids]:checked")?.getAttribute("value"),
];

/** @param {HTMLElement} figure @param {HTMLElement} step */
const getCountKey = (figure, step) => JSON.stringify([figure.dataset.shape, readSetting(), readStep(step)]);

/** Load a new frame behind the old one. Reusing a frame would add to the history, and break Back. @param {HTMLElement} figure @param {HTMLElement} current @param {HTMLElement[]} steps */
function loadFrame(figure, current, steps) {
  const shape = figure.dataset.shape ?? "";
  const measured = steps.filter((step) => step === current || !pageCounts.has(getCountKey(figure, step)));
  const url = new URL(form.dataset.preview ?? "", location.href);
  url.searchParams.set("step", current.dataset.key ?? "");
  url.searchParams.set("shape", shape);
  for (const step of measured) url.searchParams.append("measure", step.dataset.key ?? "");
  const frame = Object.assign(document.createElement("iframe"), { className: "loading", inert: true });
  Object.assign(frame, { name: `${shape}-${performance.now()}`, title: `The step on a ${shape} screen` });
  figure.querySelector(".loading")?.remove();
  find(".frame", figure).append(frame);
  measuring.set(
    frame,
    measured.map((step) => getCountKey(figure, step)),
  );
  const sender = Object.assign(document.createElement("form"), { method: "post", hidden: true });
  Object.assign(sender, { action: url.href, target: frame.name });
  for (const [name, value] of readForm())
    sender.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.appendChild(sender).submit();
  sender.remove();
}

export function showPreviews() {
  const [current, steps] = [getCurrentStep(), listSteps().filter((step) => !isRemoved(step))];
  const contents = steps.map((step) => readStep(step, [...SHOWN_FIELDS, "box1", "box2"]));
  const content = JSON.stringify([current?.id, contents, readSetting()]);
  if (content === shownContent) return;
  shownContent = content;
  find("#preview-caption").textContent = current
    ? `Step ${steps.indexOf(current) + 1} of ${steps.length}, with what you have typed.`
    : "Add a step to see it here.";
  for (const figure of figures) {
    if (current) loadFrame(figure, current, steps);
    else find(".frame", figure).replaceChildren();
  }
}

function showVerdicts() {
  for (const step of listSteps()) {
    const counts = figures.map((figure) => pageCounts.get(getCountKey(figure, step)));
    if (counts.includes(undefined)) continue;
    const shapes = figures.filter((_, index) => counts[index] !== 1).map((figure) => figure.dataset.shape);
    const verdict = find(".fit", step);
    verdict.hidden = find(".too-long", step).hidden = !shapes.length;
    verdict.textContent = `These words will not fit on a ${shapes.join(" or a ")} screen. Visitors will have to turn a page to read the rest. Shorten them, or make another step.`;
    step.dataset.fits = String(!shapes.length);
  }
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((each) => each.contentWindow === source);
  const keys = frame && measuring.get(frame);
  if (!frame || !keys) return;
  for (const [index, key] of keys.entries()) pageCounts.set(key, data.measuredPages[index]);
  frame.previousElementSibling?.remove();
  frame.classList.remove("loading");
  showVerdicts();
});
