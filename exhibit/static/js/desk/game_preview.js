/** Shows a game's menu panel as its form is filled in. */

export {};

const form = /** @type {HTMLFormElement} */ (document.querySelector(".game-form"));
const panel = /** @type {HTMLElement} */ (document.getElementById("menu-panel"));
const fronts = /** @type {HTMLTemplateElement} */ (document.getElementById("fronts")).content;

/** @param {string} name */
const getControl = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

function showText() {
  panel.querySelector("rect")?.setAttribute("fill", getControl("colour").value);
  panel.querySelector(".display")?.replaceChildren(getControl("title").value);
  panel.querySelector(".tagline")?.replaceChildren(getControl("tagline").value);
}

function showCover() {
  const chosen = new Set([...form.querySelectorAll("select")].map((list) => list.value));
  const cards = [...chosen].flatMap((id) => fronts.querySelector(`[data-part="${id}"] > *`) ?? []);
  if (cards.length)
    panel.querySelector(".fan")?.replaceChildren(...cards.map((card) => card.cloneNode(true)));
}

const swatches = form.querySelector(".swatches");
swatches?.removeAttribute("hidden");
for (const swatch of swatches?.querySelectorAll("button") ?? []) {
  swatch.addEventListener("click", () => {
    getControl("colour").value = swatch.value;
    getControl("colour").dispatchEvent(new Event("input", { bubbles: true }));
  });
}
form.addEventListener("input", showText);
form.querySelector(".covers")?.addEventListener("change", showCover);
showText();
showCover();
