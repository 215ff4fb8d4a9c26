/** The story form, and access to its controls by name. */

export const form = /** @type {HTMLFormElement} */ (document.querySelector("form.story-form"));

/** @param {string} name */
export function getControl(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** Fill a control as if it had been typed in. Hidden inputs hold only the editor's state. @param {string} name @param {string} value */
export function setValue(name, value) {
  const control = form.elements.namedItem(name);
  if (!(control instanceof RadioNodeList || control instanceof HTMLInputElement)) return;
  control.value = value;
  const input = /** @type {HTMLInputElement} */ (control instanceof RadioNodeList ? control[0] : control);
  if (input.type !== "hidden") input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Return an element that the page is known to have. @param {string} selector @param {ParentNode} [within] */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} [within] */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Return what the form would send. @param {HTMLElement | null} [button] */
export function readForm(button) {
  return new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
}
