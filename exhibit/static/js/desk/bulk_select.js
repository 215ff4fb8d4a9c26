/** Ticks many boxes at once. Each button's value is a selector for the boxes that it ticks. */

const tools = document.getElementById("ticking");
const boxes = [...document.querySelectorAll(/** @type {"input"} */ ("input:is([name=scan], [name=id])"))];

function showCount() {
  const status = tools?.querySelector("strong");
  if (status) status.textContent = `${boxes.filter((box) => box.checked).length} of ${boxes.length} ticked`;
}

tools?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  for (const box of boxes) box.checked = box.matches(target.value);
  showCount();
});
addEventListener("change", showCount);
tools?.removeAttribute("hidden");
showCount();
