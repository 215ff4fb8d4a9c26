/** An object's form: lists that grow, suggestions and hints while typing, and previews in a dialog. */

import { fetchJson } from "./api.js";
import { unfold } from "./fields.js";
import "./related_objects.js";

const PAUSE_MILLISECONDS = 200;
const form = /** @type {HTMLFormElement} */ (document.querySelector("form.record"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.preview"));
const suggestions = form.appendChild(
  Object.assign(document.createElement("datalist"), { id: "suggestions" }),
);

/** Add a blank row when the last row of a list is typed in. @param {Element} box */
function growList(box) {
  const row = box.closest(".row");
  if (!row || row.nextElementSibling) return;
  const blank = /** @type {Element} */ (row.cloneNode(true));
  for (const each of blank.children) {
    if ("value" in each) each.value = "";
    else each.replaceChildren();
  }
  row.after(blank);
}

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {HTMLInputElement} box */
function scheduleLookup(box) {
  const field = box.dataset.suggest ?? box.dataset.hint;
  if (!field) return;
  const lookUp = async () => {
    const text = box.value;
    const body = new URLSearchParams({ text });
    // A hint that cannot be fetched is no reason to interrupt the typing.
    const response = await fetchJson(form.dataset.hints + field, { method: "POST", body }).catch(() => null);
    if (!response || box.value !== text) return;
    const output = document.getElementById(`${field}-hint`);
    if (output) output.textContent = response.hint;
    else if (box === document.activeElement) {
      suggestions.replaceChildren(
        ...response.values.map(
          (/** @type {string} */ value) => new Option(response.spellings[value] ?? value, value),
        ),
      );
    }
  };
  clearTimeout(timers.get(box));
  timers.set(box, setTimeout(lookUp, PAUSE_MILLISECONDS));
}

form.addEventListener("input", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  growList(box);
  scheduleLookup(box);
  box.closest(".slot")?.querySelector(".supplied")?.removeAttribute("hidden");
});

// An empty field has nothing to mark, and its box would be one more stop for the Tab key.
for (const label of form.querySelectorAll(/** @type {"label"} */ (".supplied:not(:has(:checked))"))) {
  const boxes = label.nextElementSibling?.querySelectorAll(/** @type {"input"} */ ("input, textarea")) ?? [];
  label.hidden = ![...boxes].some((box) => box.value);
}

form.addEventListener("focusin", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (!box.dataset.suggest) return;
  suggestions.replaceChildren();
  box.setAttribute("list", suggestions.id);
  box.autocomplete = "off";
  scheduleLookup(box);
});

for (const button of form.querySelectorAll("button")) {
  const of = button.dataset.preview;
  if (!of) continue;
  button.formTarget = "preview";
  button.addEventListener("click", () => {
    dialog.dataset.of = of;
    dialog.showModal();
  });
}

// A new frame each time, so that the last preview neither shows first nor goes on running.
dialog.addEventListener("close", () => {
  const frame = /** @type {HTMLIFrameElement} */ (dialog.querySelector("iframe"));
  frame.replaceWith(frame.cloneNode());
});

// A link from the front page names the field to be put right.
const wanted = location.hash && document.getElementById(location.hash.slice(1));
if (wanted) {
  unfold(wanted);
  wanted.scrollIntoView({ block: "center" });
  wanted.focus();
}
