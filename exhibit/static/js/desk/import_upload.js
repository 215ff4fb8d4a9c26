/** Refuses a file that is too large before it is sent, and says when one is on its way. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const sending = /** @type {HTMLElement} */ (document.getElementById("sending"));
const defaultText = sending.textContent;

for (const input of form.querySelectorAll("input")) {
  input.addEventListener("change", () => {
    const maxBytes = Number(input.dataset.most);
    const isTooLarge = (input.files?.[0]?.size ?? 0) > maxBytes;
    input.setCustomValidity(isTooLarge ? `This is over the limit of ${maxBytes / 1e9} GB. Split it up.` : "");
    input.reportValidity();
  });
}

addEventListener("submit", ({ target, defaultPrevented }) => {
  if (target === form && !defaultPrevented)
    sending.textContent = "Sending. A large file can take some minutes.";
});
addEventListener("pageshow", () => (sending.textContent = defaultText));
