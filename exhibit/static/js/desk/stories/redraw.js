/** Has the server draw the editor for what the form now holds, and shows the parts that have changed. */

/** @import {Preview} from "./previews.js" */

import { fetchJson } from "../api.js";
import { showBoxes } from "./box_drawing.js";
import { find, findAll, form, readForm, setValue } from "./controls.js";
import { showPreviews } from "./previews.js";
import { addStep } from "./step_list.js";

/** What the server last sent for each part, before any script added to it. */
const drawn = new Map(findAll("[data-live]").map((part) => [part.id, part.innerHTML]));
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} page */
function showParts(page) {
  for (const fresh of findAll("[data-live]", new DOMParser().parseFromString(page, "text/html"))) {
    const part = document.getElementById(fresh.id);
    if (!part || drawn.get(fresh.id) === fresh.innerHTML) continue;
    const focusedId = part.contains(document.activeElement) ? document.activeElement?.id : undefined;
    drawn.set(fresh.id, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    showBoxes(part);
    if (focusedId !== undefined)
      (document.getElementById(focusedId) ?? find("button, [tabindex]", part))?.focus({
        preventScroll: true,
      });
  }
}

/** @param {[string, string] | undefined} button */
async function send(button) {
  const [url, body] = [new URL(form.dataset.redraw ?? "", location.href), readForm()];
  if (button) url.searchParams.set("picker", "");
  if (button) body.append(...button);
  const trouble = find("#trouble");
  form.classList.toggle("busy", Boolean(button));
  try {
    /** @type {{changes: Record<string, string>, page: string, preview: Preview}} */
    const { changes, page, preview } = await fetchJson(url.href, { method: "POST", body });
    const { step, ...values } = changes;
    if (step) addStep(step);
    for (const [name, value] of Object.entries(values)) setValue(name, value);
    showParts(page);
    showPreviews(preview);
    trouble.hidden = true;
    return changes;
  } catch (error) {
    trouble.textContent = `${/** @type {Error} */ (error).message} What you have typed is still here.`;
    trouble.hidden = false;
    return null;
  } finally {
    form.classList.remove("busy");
  }
}

/**
 * Redraw, after pressing a button if one is given by its name and value. Requests go one at a time, so that each sees
 * the last one's changes. Resolves to the fields that were filled, or to null if the request failed.
 * @param {[string, string]} [button]
 */
export function redraw(button) {
  const sent = queue.then(() => send(button));
  queue = sent;
  return sent;
}
