/** The story editor. The form holds everything, so it also works, more slowly, without this script. */

import { listDraftKeys } from "../drafts.js";
import { showBoxes } from "./box_drawing.js";
import { find, form, setValue } from "./controls.js";
import { placePicker } from "./picker.js";
import { showPreviews } from "./previews.js";
import { redraw } from "./redraw.js";
import { addStep, arrangeSteps, openStep } from "./step_list.js";

const PAUSE_MILLISECONDS = 300;
let timer = 0;

function scheduleRedraw() {
  clearTimeout(timer);
  timer = setTimeout(() => redraw(), PAUSE_MILLISECONDS);
}

/** Press a button that changes the form, and go to the step that it changed. @param {HTMLButtonElement} button */
async function press({ name, value }) {
  const changes = await redraw([name, value]);
  if (!changes) return find("#trouble").scrollIntoView({ block: "center" });
  placePicker();
  const step = document.getElementById(`step-${changes["open-step"]}`);
  if (!step) return;
  openStep(step);
  if (changes.step) step.scrollIntoView({ block: "start" });
  const picture = Object.keys(changes).find((field) => /-picture\d$/.test(field));
  const canvas = step.querySelector(/** @type {"div"} */ (`#${picture}-canvas .canvas`));
  (canvas ?? find("summary", step)).focus({ preventScroll: true });
}

form.addEventListener("submit", (event) => {
  if (!event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  press(/** @type {HTMLButtonElement} */ (event.submitter));
});

form.addEventListener("input", () => {
  arrangeSteps();
  scheduleRedraw();
});

form.addEventListener(
  "toggle",
  ({ target }) => {
    const step = target instanceof HTMLDetailsElement && target.open && target.parentElement;
    if (!step) return;
    setValue("open-step", step.dataset.key ?? "");
    showPreviews();
  },
  { capture: true },
);

// After Back, the steps that were never saved must be there for their text to be put back.
for (const key of listDraftKeys()) {
  const found = /^step-(new[0-9a-f]+)-/.exec(key);
  if (found) addStep(found[1]);
}
arrangeSteps();
showBoxes();
placePicker();
redraw();

const trialLink = document.querySelector(/** @type {"a"} */ ("a#try"));
if (trialLink && location.hash === "#try") {
  history.replaceState(null, "", location.pathname + location.search);
  // While the page is loading, going elsewhere would replace it in the history.
  addEventListener("load", () => setTimeout(() => trialLink.click()));
}
