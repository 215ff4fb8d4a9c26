/** Moves the rows of a list by their arrow buttons, or by the arrow keys on one of those, and renumbers them. */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** @param {Element} row */
function getPlaceBox(row) {
  return /** @type {HTMLInputElement} */ (row.querySelector(".place input"));
}

/** @param {Element} list @param {HTMLElement} button @param {number} step */
function moveRow(list, button, step) {
  const row = /** @type {Element} */ (button.closest("li"));
  const others = [...list.children].filter((each) => each !== row);
  const at = Math.min(Math.max([...list.children].indexOf(row) + step, 0), others.length);
  // Move the others around it, since moving the row itself would take the focus off its button.
  row.before(...others.slice(0, at));
  row.after(...others.slice(at));
  for (const [index, each] of [...list.children].entries()) getPlaceBox(each).value = String(index + 1);
  getPlaceBox(row).dispatchEvent(new Event("input", { bubbles: true }));
  row.scrollIntoView({ block: "nearest" });
  const status = document.querySelector("[data-order-status]");
  if (status) status.textContent = `Moved to place ${at + 1} of ${others.length + 1}. Not saved yet.`;
}

/** Put the rows in the order of their numbers, which a refused form or Back may have brought back. @param {Element} list */
function sortRows(list) {
  const getPlace = (/** @type {Element} */ row) => Number(getPlaceBox(row).value);
  const sorted = [...list.children].sort((one, other) => getPlace(one) - getPlace(other));
  if (sorted.some((row, index) => row !== list.children[index])) list.append(...sorted);
}

for (const list of document.querySelectorAll(".ordered-rows")) {
  addEventListener("pageshow", () => sortRows(list));
  for (const button of list.querySelectorAll(/** @type {"button"} */ ("button[data-step]"))) {
    button.hidden = false;
    button.addEventListener("click", () => moveRow(list, button, Number(button.dataset.step)));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      moveRow(list, button, KEY_STEPS[event.key]);
    });
  }
}
