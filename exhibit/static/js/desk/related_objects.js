/** Finds a related object while its row is typed in, and puts the chosen one's number there. */

import { fetchJson } from "./api.js";

/** @typedef {{ number: string, title: string, is_draft: boolean, picture: string | null }} Choice */

const PAUSE_MILLISECONDS = 200;
const list = /** @type {HTMLFieldSetElement} */ (document.getElementById("related_objects"));
let timer = 0;

/** @param {string} tag @param {Record<string, string>} properties @param {(Node | string)[]} children */
function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Choice} choice */
function describe({ number, title, is_draft, picture }) {
  const words = create("span", {}, title === number ? number : `${title} · ${number}`, " ");
  if (is_draft) words.append(create("span", { className: "tag" }, "Draft"));
  return picture ? [create("img", { className: "thumbnail", src: picture, alt: "" }), words] : [words];
}

/** @param {HTMLInputElement} box @param {Element} below */
async function offerChoices(box, below) {
  const text = box.value;
  const url = new URL(list.form?.dataset.choices ?? "", location.href);
  url.searchParams.set("q", text);
  /** @type {{ choices?: Choice[], message?: string }} */
  const { choices = [], message = "No object matches that." } = await fetchJson(url.href).catch(
    (error) => error,
  );
  if (box.value !== text) return;
  const buttons = choices.map((choice) => {
    const button = create("button", { type: "button" }, ...describe(choice));
    button.addEventListener("click", () => {
      box.value = choice.number;
      below.replaceChildren(...describe(choice));
      box.focus();
    });
    return button;
  });
  below.replaceChildren(
    buttons.length
      ? create("div", { className: "choices", role: "group", ariaLabel: "Objects that match" }, ...buttons)
      : create("p", { className: "hint", role: "status" }, message),
  );
}

// The arrow keys go from the box through the objects that match, as in any list of suggestions.
list.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const target = /** @type {HTMLElement} */ (event.target);
  const row = target.closest(".row");
  const stops = [...(row?.querySelectorAll(/** @type {"button"} */ ("input, .choices button")) ?? [])];
  const index = stops.findIndex((each) => each === target);
  if (!step || index < 0 || !stops[index + step]) return;
  event.preventDefault();
  stops[index + step].focus();
});

list.addEventListener("input", ({ target: box }) => {
  const below = box instanceof HTMLInputElement && box.nextElementSibling;
  if (!below) return;
  clearTimeout(timer);
  below.replaceChildren();
  if (box.value.trim()) timer = window.setTimeout(() => offerChoices(box, below), PAUSE_MILLISECONDS);
});
