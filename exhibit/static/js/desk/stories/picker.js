/** The picker: it lies under the steps to add one, and moves into a dialog to fill a field. */

import { find, findAll, getControl } from "./controls.js";
import { redraw } from "./redraw.js";

const PAUSE_MILLISECONDS = 300;
const [picker, tray] = [find("#picker"), find("#tray")];
const dialog = /** @type {HTMLDialogElement} */ (find(".picker-dialog"));
const query = getControl("picker-query");
let timer = 0;

/** Put the picker where its target says. */
export function placePicker() {
  const hasTarget = Boolean(getControl("picker-target").value);
  if (hasTarget && !dialog.open) {
    tray.style.minHeight = `${tray.offsetHeight}px`; // or the page would jump behind the dialog
    dialog.append(picker);
    dialog.showModal();
  } else if (!hasTarget && !tray.contains(picker)) {
    dialog.close();
    tray.append(picker);
    tray.style.minHeight = "";
  }
  const pictures = findAll(".picker-picture", picker);
  if (pictures.every((each) => !each.tabIndex)) for (const each of pictures.slice(1)) each.tabIndex = -1;
}

async function search() {
  clearTimeout(timer);
  await redraw(["search", ""]);
  placePicker();
}

query.addEventListener("input", (event) => {
  event.stopPropagation(); // a search is not an unsaved change
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MILLISECONDS);
});

query.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // which would save the story
  search();
});

// The pictures are one stop for Tab, however many there are.
picker.addEventListener("keydown", (event) => {
  const pictures = findAll(".picker-picture", picker);
  const at = pictures.indexOf(/** @type {HTMLElement} */ (event.target));
  const columns = pictures.filter((each) => each.offsetTop === pictures[0].offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (at < 0 || !by || !pictures[at + by]) return;
  event.preventDefault();
  for (const [index, each] of pictures.entries()) each.tabIndex = index === at + by ? 0 : -1;
  pictures[at + by].focus();
});

find("[data-close]", dialog).addEventListener("click", () => dialog.close());

dialog.addEventListener("close", async () => {
  if (getControl("picker-target").value) await redraw(["set", "picker-target="]);
  placePicker();
});
