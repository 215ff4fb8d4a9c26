/**
 * Holds back a page's first paint until its fonts have come, so that no text moves under a reader's finger.
 * It is not a module, because a module would run after that paint.
 */
{
  const MAX_WAIT_MS = 1500;
  const root = document.documentElement;
  const display = getComputedStyle(root).getPropertyValue("--display");
  // The zero is in a file of its own.
  const loads = ["1em Plain", "700 1em Plain", `800 1em ${display}`].map((font) =>
    document.fonts.load(font, "a0"),
  );
  const show = () => root.style.removeProperty("opacity");
  root.style.opacity = "0"; // a hidden page could not take the focus
  Promise.allSettled(loads).then(show);
  setTimeout(show, MAX_WAIT_MS);
}
