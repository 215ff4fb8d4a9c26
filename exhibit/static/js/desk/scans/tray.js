/** Places a picture from the tray without leaving the page, so that the curator keeps their place in the pack. */

const news = Object.assign(document.createElement("div"), { className: "placed-news", role: "status" });
document.querySelector("main")?.append(news);
let isBusy = false;

function showChosen() {
  const chosen = document.querySelector(".waiting .option:has(:checked)");
  if (chosen instanceof HTMLElement)
    chosen.parentElement?.scrollTo(chosen.offsetLeft - 8, chosen.offsetTop - 8);
}

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.id !== "place" || !submitter) return;
  if (submitter.hasAttribute("formaction") || "plainly" in form.dataset) return;
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  const body = new FormData(form, submitter);
  const response = await fetch(form.action, { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  const board = page.getElementById("board");
  isBusy = false;
  if (!board) {
    // Submit the form normally, which can show an error or the sign-in page.
    form.dataset.plainly = "";
    return form.requestSubmit(submitter);
  }
  document.getElementById("board")?.replaceWith(board);
  for (const stale of document.querySelectorAll("main > .wrap > .notice, .offer")) stale.remove();
  news.replaceChildren(...page.querySelectorAll("main > .wrap > .notice"));
  (document.getElementById(submitter.id) ?? board).focus({ preventScroll: true });
  showChosen();
});

showChosen();
