/** Withholds a preview's Save button while the form beside it describes another change. */

const [form, saving] = document.querySelectorAll(/** @type {"form"} */ (".bulk form"));
const readForm = () => JSON.stringify([...new FormData(form)]);

if (saving) {
  const previewed = readForm();
  form.addEventListener("input", () => {
    const isOutdated = readForm() !== previewed;
    saving.querySelector("button")?.toggleAttribute("hidden", isOutdated);
    saving.querySelector(".notice")?.toggleAttribute("hidden", !isOutdated);
    form.querySelector("button")?.classList.toggle("plain", !isOutdated);
  });
}

export {};
