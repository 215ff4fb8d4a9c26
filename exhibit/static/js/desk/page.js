/** Small improvements to every desk page. Each page works without them. */

// First, so that a form that it holds back is not taken for a sent one.
import "./connection.js";
import "./drafts.js";
import { unfold } from "./fields.js";

/** @type {Set<HTMLFormElement>} */
const unsaved = new Set(document.querySelectorAll(/** @type {"form"} */ ("form[data-unsaved]")));

const problems = document.querySelector(".problems");
if (problems instanceof HTMLElement) {
  problems.focus();
  for (const form of document.forms) if (form.matches("[data-warn-unsaved]")) unsaved.add(form);
}

addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (form && form.matches("[data-warn-unsaved]")) unsaved.add(form);
});

// Editing the text that is offered with a choice makes that choice.
addEventListener("input", ({ target }) => {
  const option = target instanceof Element && target.matches("[data-chooses]") && target.closest(".option");
  const radio = option && option.querySelector("input");
  if (radio) radio.checked = true;
});

addEventListener("submit", (event) => {
  // A preview opens in another tab and saves nothing.
  if (event.defaultPrevented || event.submitter?.hasAttribute("formtarget")) return;
  unsaved.delete(/** @type {HTMLFormElement} */ (event.target));
});

// A double click's second click may land on a newer page or tray, whose form the server takes for a new one.
addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (event.detail > 1 && button && button.type === "submit" && button.form) event.preventDefault();
});

// A browser cannot go Back to the answer to a POST, so a preview takes the address of its own form.
const previewed = document.querySelector("form[data-previewed]");
if (previewed) history.replaceState(null, "", previewed.getAttribute("action") + location.hash);

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

// A problem's link must lead to its field even when that is folded away.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(".problems a");
  const field = link instanceof HTMLAnchorElement && document.getElementById(link.hash.slice(1));
  if (!field) return;
  event.preventDefault();
  unfold(field);
  field.scrollIntoView({ block: "center" });
  (field.querySelector("input") ?? field).focus({ preventScroll: true });
});

for (const box of document.querySelectorAll("input")) {
  if (!box.hasAttribute("data-select")) continue;
  box.addEventListener("focus", () => box.select());
  if (box.autofocus) box.select();
}
