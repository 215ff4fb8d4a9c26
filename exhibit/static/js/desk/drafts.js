/**
 * Brings unsaved typing back after Back or Forward.
 *
 * A browser would do that by itself, but blindly: into a freshly drawn form, over a colleague's newer text.
 * So the forms switch it off, and here a field is refilled only if it still holds what it held before.
 */

import { listFields, unfold } from "./fields.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Value} Value */
/** @typedef {Record<string, { label: string, shown: Value, typed: Value }>} Draft */

const PREFIX = "draft:";
const SENT = "draft-sent"; // names the draft whose form is on its way to being saved

const key = PREFIX + location.pathname + location.search;
const form = document.querySelector(/** @type {"form"} */ ("form[data-warn-unsaved]:not([data-no-draft])"));
const [navigationEntry] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const shown = new Map(form ? [...listFields(form)].map(([name, field]) => [name, field.read()]) : []);

/** Delete the submitted draft once it is saved, which a redirect shows. Keep it if the save failed. */
function trackSubmission() {
  const sent = sessionStorage.getItem(SENT);
  if (!sent) return;
  if (navigationEntry.type === "navigate" && navigationEntry.redirectCount) sessionStorage.removeItem(sent);
  else if (document.querySelector("form[data-unsaved], .problems, [name=held]")) {
    // An invalid form shows what was typed, but the draft must keep the stored values.
    if (sent === key) for (const [name, each] of Object.entries(readDraft())) shown.set(name, each.shown);
    return;
  }
  sessionStorage.removeItem(SENT);
}

/** @returns {Draft} */
function readDraft() {
  return JSON.parse(sessionStorage.getItem(key) ?? "{}");
}

/** Return the keys of the fields that are about to be refilled, so that a form can first add any that it lacks. */
export function listDraftKeys() {
  return navigationEntry.type === "back_forward" ? Object.keys(readDraft()) : [];
}

/** @param {Value | undefined} one @param {Value | undefined} other */
function areSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {HTMLFormElement} from */
function storeDraft(from) {
  /** @type {Draft} */
  const draft = {};
  for (const [name, { label, read }] of listFields(from)) {
    const typed = read();
    const was = shown.get(name) ?? (typeof typed === "boolean" ? false : ""); // a script may have added it
    if (!areSame(was, typed)) draft[name] = { label, shown: was, typed };
  }
  sessionStorage.setItem(key, JSON.stringify(draft));
}

/** @param {HTMLFormElement} into */
function restoreDraft(into) {
  const fields = listFields(into);
  const notices = [];
  let isRefilled = false;
  for (const [name, { label, shown: was, typed }] of Object.entries(readDraft())) {
    const field = fields.get(name);
    if (field && areSame(field.read(), typed)) continue;
    if (field && areSame(field.read(), was)) {
      refill(field, typed);
      isRefilled = true;
    } else if (typeof typed !== "boolean") notices.push(createChangedNotice(label, typed, field));
  }
  if (isRefilled)
    notices.unshift(createNotice("notice", "What you had typed is back. It has not been saved yet."));
  document.querySelector("main > .wrap")?.prepend(...notices);
}

/** @param {Field} field @param {Value} typed */
function refill(field, typed) {
  field.write(typed);
  unfold(field.element);
}

/** @param {string} label @param {string | string[][]} typed @param {Field} [field] */
function createChangedNotice(label, typed, field) {
  const message = field
    ? "has been changed since you typed in it, and shows what is saved"
    : "is no longer here";
  const box = createNotice("notice warning stack", `“${label}” ${message}. You had typed:`);
  const text = Array.isArray(typed) ? typed.map((row) => row.filter(Boolean).join(", ")).join("\n") : typed;
  box.append(Object.assign(document.createElement("p"), { className: "as-typed", textContent: text }));
  if (field) {
    const button = Object.assign(document.createElement("button"), { className: "key plain small" });
    button.append("Put mine in its place");
    button.addEventListener("click", () => {
      refill(field, typed);
      box.remove();
      /** @type {HTMLElement} */ (field.element.querySelector("input, textarea") ?? field.element).focus();
    });
    box.appendChild(document.createElement("div")).append(button);
  }
  return box;
}

/** @param {string} className @param {string} message */
function createNotice(className, message) {
  const box = Object.assign(document.createElement("div"), { className, role: "status" });
  box.appendChild(document.createElement("p")).append(message);
  return box;
}

trackSubmission();

addEventListener("submit", (event) => {
  const sent = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || event.submitter?.hasAttribute("formtarget")) return;
  if (sent === form) sessionStorage.setItem(SENT, key);
  else if (!sent.matches("[data-unsaved], :has([name=held])")) sessionStorage.removeItem(SENT);
});

if (form) {
  let isTouched = false;
  form.addEventListener("input", () => (isTouched = true));
  addEventListener("pagehide", () => isTouched && storeDraft(form));
  addEventListener("pageshow", ({ persisted }) => {
    // The browser kept the page whole. Unless it holds unsaved typing, it should show the record as it is now.
    const holdsTyping = isTouched ? sessionStorage.getItem(key) : document.querySelector(".problems");
    if (persisted && !holdsTyping) location.reload();
    else if (!persisted && navigationEntry.type === "back_forward") restoreDraft(form);
    else if (!persisted && navigationEntry.type === "reload") sessionStorage.removeItem(key);
  });
}

// Delete drafts, so that neither the next user nor a record that reuses an id gets them.
const isSignedOut =
  document.querySelector("[autocomplete=current-password]") && !document.querySelector(".who, [name=held]");
if (isSignedOut || document.querySelector("[data-forgets-drafts]")) {
  for (const name of Object.keys(sessionStorage))
    if (name.startsWith(PREFIX)) sessionStorage.removeItem(name);
}
