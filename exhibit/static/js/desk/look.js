/** Checks an exhibition's colours and previews its look as the form is filled in. */

import { fetchJson } from "./api.js";

/**
 * @typedef {object} Verdict
 * @property {Record<string, {message: string, nearest: string}>} problems by field
 * @property {Record<string, string>} swatches by field
 * @property {string} styleSheet
 */

const PAUSE_MS = 250;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".look-form"));
const frames = [...form.querySelectorAll("iframe")];
const colours = [...form.querySelectorAll(".colour")].map((field) => {
  const [picker, box] = field.querySelectorAll("input");
  const [clear, nearest] = field.querySelectorAll("button");
  return { field, picker, box, clear, nearest };
});
let timer = 0;
let latestQuery = "";
let styleSheet = "";
let previewedType = describeType();

/** A new theme or typeface needs a new page, with its text fitted again. Colours need only a style sheet. */
function describeType() {
  const values = new FormData(form);
  return `${values.get("theme")} ${values.get("typeface")}`;
}

async function check() {
  const values = new FormData(form);
  const names = ["theme", "typeface", ...colours.map(({ box }) => box.name)];
  const query = String(new URLSearchParams(names.map((name) => [name, String(values.get(name) ?? "")])));
  latestQuery = query;
  /** @type {Verdict | null} */
  const verdict = await fetchJson(`${form.dataset.check}?${query}`).catch(() => null); // Save checks again
  if (!verdict || query !== latestQuery) return;
  showProblems(verdict);
  styleSheet = verdict.styleSheet;
  if (previewedType === describeType()) return frames.forEach(recolour);
  previewedType = describeType();
  for (const frame of frames) {
    const url = new URL(frame.src);
    new URLSearchParams(query).forEach((value, name) => url.searchParams.set(name, value));
    frame.contentWindow?.location.replace(url); // setting `src` would add a step to the Back button's history
  }
}

/** @param {Verdict} verdict */
function showProblems({ problems, swatches }) {
  for (const { field, picker, box, clear, nearest } of colours) {
    // Half a code is not yet a mistake.
    const isTyping = document.activeElement === box && !problems[box.name]?.nearest;
    const problem = isTyping ? undefined : problems[box.name];
    picker.value = swatches[box.name];
    clear.hidden = !box.value;
    box.ariaInvalid = problem ? "true" : null;
    field.classList.toggle("refused", Boolean(problem));
    const error = /** @type {HTMLElement} */ (field.querySelector(".error"));
    if (error.textContent !== (problem?.message ?? "")) error.textContent = problem?.message ?? "";
    nearest.hidden = !problem?.nearest;
    nearest.value = problem?.nearest ?? "";
    nearest.textContent = `Use ${nearest.value}`;
    nearest.style.setProperty("--nearest", nearest.value);
  }
}

/** @param {HTMLIFrameElement} frame */
function recolour(frame) {
  const link = frame.contentDocument?.getElementById("look");
  if (styleSheet && link?.getAttribute("href") !== styleSheet) link?.setAttribute("href", styleSheet);
}

function checkSoon() {
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

for (const { picker, box, clear, nearest } of colours) {
  picker.hidden = false;
  picker.addEventListener("input", () => (box.value = picker.value.toUpperCase()));
  box.addEventListener("blur", checkSoon);
  for (const button of [clear, nearest]) {
    button.addEventListener("click", () => {
      box.value = button.value;
      box.focus();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
for (const frame of frames) frame.addEventListener("load", () => recolour(frame));
form.addEventListener("input", checkSoon);
check();
