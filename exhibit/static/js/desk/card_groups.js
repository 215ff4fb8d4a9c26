/** Notes the order in which cards are tapped, so that one press can make many pairs or families. */

export {};

const form = /** @type {HTMLFormElement} */ (document.getElementById("cards"));
const order = /** @type {HTMLInputElement} */ (form.elements.namedItem("order"));
const boxes = [...form.querySelectorAll("input")].filter((input) => input.name === "card");

function numberCards() {
  const size = Number(new FormData(form).get("size") ?? form.dataset.size);
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  const tapped = [...new Set([...order.value.split(" "), ...ticked])].filter((id) => ticked.includes(id));
  order.value = tapped.join(" ");
  for (const box of boxes) {
    const place = tapped.indexOf(box.value);
    if (place < 0) box.parentElement?.removeAttribute("data-set");
    else box.parentElement?.setAttribute("data-set", String(Math.floor(place / size) + 1));
  }
  const [whole, over] = [Math.floor(tapped.length / size), tapped.length % size];
  const counts = [
    whole && `${whole} ${whole === 1 ? form.dataset.one : form.dataset.many}`,
    over && `${over} ${over === 1 ? "card" : "cards"}`,
  ].filter(Boolean);
  document.getElementById("tapped")?.replaceChildren(counts.length ? `${counts.join(" and ")} tapped` : "");
}

for (const each of form.querySelectorAll(".with-script")) each.removeAttribute("hidden");
form.addEventListener("change", numberCards);
numberCards();
