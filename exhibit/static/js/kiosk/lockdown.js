/** Keeping visitors on the page: no menus, selecting, page zoom, shortcuts or going back. */

const BROWSER_KEYS = /^(F\d+|Browser\w+|ContextMenu|Launch\w+|Zoom\w+)$/;

/** @param {Event} event */
const preventDefault = (event) => event.preventDefault();

export function lockDown() {
  for (const type of [
    "contextmenu",
    "selectstart",
    "dragstart",
    "drop",
    "auxclick",
    "gesturestart",
    "wheel",
  ]) {
    addEventListener(type, preventDefault, { passive: false });
  }
  // A mouse's fourth and fifth buttons are Back and Forward.
  addEventListener("mouseup", (event) => event.button > 2 && preventDefault(event));
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.test(event.key)) preventDefault(event);
  });
  // If anything does go back, it only comes to this page again. Browsers skip an entry made before any touch.
  const stay = () => history.state?.stays || history.pushState({ stays: true }, "");
  for (const type of ["pointerup", "keyup", "popstate"]) addEventListener(type, stay);
}
