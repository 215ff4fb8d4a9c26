// Runs in the kiosk's page before its own scripts, and leaves marks in the trace that traces.py reads.
/* global window, document, performance, addEventListener, requestAnimationFrame */
/* global Element, MutationObserver, queueMicrotask, setTimeout */

// A story's sharper copies are laid over a picture that already shows.
const listPictures = () => [...document.querySelectorAll("#stage img:not(.view-sharp *)")];

/** Resolve once an element newly matches the selector. */
function waitForNew(selector) {
  const old = new Set(document.querySelectorAll(selector));
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if ([...document.querySelectorAll(selector)].every((each) => old.has(each))) return;
      observer.disconnect();
      resolve();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Mark the frame that first holds the next tap's result. */
window.markResult = async (name, selector, type) => {
  let tap;
  addEventListener(type, (event) => (tap = event), { capture: true, once: true });
  await waitForNew(selector);
  const loading = listPictures().filter((each) => !each.complete);
  await Promise.all(loading.map((each) => new Promise((resolve) => each.addEventListener("load", resolve))));
  await new Promise(requestAnimationFrame);
  performance.mark("result", { detail: { name, tapped: tap.timeStamp } });
  // A picture may be painted before its event, and a frame that changes nothing is never presented.
  if (!loading.length) return;
  const dot = document.body.appendChild(document.createElement("i"));
  dot.style.cssText = `position: fixed; left: ${tap.x}px; top: ${tap.y}px; border: 1px solid`;
  setTimeout(() => dot.remove(), 300);
};

// A deal is the first cards to fly on a table, or in Pairs those that land without being turned.
const dealtTables = new WeakSet();
function nameMotion(element) {
  if (element.matches(".view-plane")) return "glide";
  if (element.matches(".sides:not(.flipping *)")) return "deal";
  const table = element.matches(".flying.card") && element.closest(".board:not(.laid-out)");
  if (!table || dealtTables.has(table)) return null;
  queueMicrotask(() => dealtTables.add(table));
  return "deal";
}

const { animate } = Element.prototype;
Element.prototype.animate = function (keyframes, timing) {
  const animation = animate.call(this, keyframes, timing);
  const name = nameMotion(this);
  if (!name) return animation;
  window.moving = animation.ready.then(async () => {
    const from = performance.now() - animation.currentTime + timing.delay;
    await animation.finished;
    performance.mark(name, { detail: { from, to: from + timing.duration } });
  });
  window.moving.catch(() => {}); // a tap cut it short
  return animation;
};
