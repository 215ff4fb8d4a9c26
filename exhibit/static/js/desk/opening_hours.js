/** The button that copies the first day's opening hours to the days after it. */

const button = /** @type {HTMLElement} */ (document.getElementById("copy-hours"));
const days = [...document.querySelectorAll(".hours tbody tr")].map((row) => [
  ...row.querySelectorAll("input"),
]);

button.hidden = false;
button.addEventListener("click", () => {
  const first = days.findIndex((times) => times.some((time) => time.value));
  for (const times of first < 0 ? [] : days.slice(first + 1)) {
    for (const [index, time] of times.entries()) {
      time.value = days[first][index].value;
      time.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
});
