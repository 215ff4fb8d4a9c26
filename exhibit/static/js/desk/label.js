/** The label's Print button, which is no use without script. */

for (const button of document.querySelectorAll("button")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
