/** The list of steps: adding, opening, moving and removing them. Their fields hold the order and the removals. */

import { find, findAll, getControl, setValue } from "./controls.js";

const list = find("#steps");

export const listSteps = () => findAll(".step", list);

/** @param {HTMLElement} step @param {string} field */
export const getStepControl = (step, field) => getControl(`${step.id}-${field}`);

/** @param {HTMLElement} step */
export const isRemoved = (step) => getStepControl(step, "removed").checked;

/** Add a blank step, unless the list has one with this key. @param {string} key */
export function addStep(key) {
  if (document.getElementById(`step-${key}`)) return;
  list.insertAdjacentHTML("beforeend", find("#blank-step").innerHTML.replaceAll("KEY", key));
}

/** @param {HTMLElement} step */
export function openStep(step) {
  find("details", step).setAttribute("open", "");
  setValue("open-step", step.dataset.key ?? "");
}

/** Return the step that was opened last, if it is still in the story. */
export function getCurrentStep() {
  const kept = listSteps().filter((step) => !isRemoved(step));
  return kept.find((step) => step.dataset.key === getControl("open-step").value) ?? kept.at(0);
}

/** Show the steps as their fields say. */
export function arrangeSteps() {
  const getPosition = (/** @type {HTMLElement} */ step) => Number(getStepControl(step, "position").value);
  const steps = listSteps().sort((one, other) => getPosition(one) - getPosition(other));
  if (steps.some((step, index) => step !== list.children[index])) list.append(...steps);
  const kept = steps.filter((step) => !isRemoved(step));
  for (const step of steps) {
    const index = kept.indexOf(step);
    const [up, down, remove] = step.querySelectorAll(/** @type {"button"} */ (".step-keys button"));
    step.classList.toggle("removed", index < 0);
    up.disabled = index <= 0;
    down.disabled = index < 0 || index === kept.length - 1;
    remove.textContent = index < 0 ? "Put back" : "Remove";
    for (const button of [up, down, remove])
      button.ariaLabel = `${button.textContent}: ${getStepControl(step, "title").value}`;
    const count = getStepControl(step, "text").value.match(/\S+/g)?.length ?? 0;
    find(".word-count", step).textContent = count ? `: you have ${count}` : "";
  }
}

/** @param {HTMLElement} step @param {number} by */
function moveStep(step, by) {
  const steps = listSteps();
  const kept = steps.filter((each) => !isRemoved(each));
  const to = steps.indexOf(kept[kept.indexOf(step) + by]);
  steps.splice(to, 0, ...steps.splice(steps.indexOf(step), 1));
  for (const [index, each] of steps.entries()) getStepControl(each, "position").value = String(index + 1);
  getStepControl(step, "position").dispatchEvent(new Event("input", { bubbles: true }));
}

list.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(/** @type {"button"} */ (".step-keys button"));
  const step = /** @type {HTMLElement} */ (button?.closest(".step"));
  if (!button) return;
  if (button.dataset.move) moveStep(step, Number(button.dataset.move));
  else {
    getStepControl(step, "removed").click();
    find("details", step).removeAttribute("open");
  }
  (button.disabled ? find("summary", step) : button).focus();
});
