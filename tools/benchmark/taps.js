// Runs in the kiosk's page before its own scripts, and notes what taps.py reports.
/* global window, document, performance, addEventListener, requestAnimationFrame */
/* global MessageChannel, MutationObserver, PerformanceObserver */
const seen = { taps: [], paints: [], deals: [] };
Object.assign(window, { seen });

// The browser's own figure, from a touch to the next frame on the screen. It leaves out those under 16 ms.
new PerformanceObserver((list) => {
  for (const { name, startTime, duration } of list.getEntries())
    seen.paints.push({ name, startTime, duration });
}).observe({ type: "event", durationThreshold: 16 });

// That frame may show only a key springing back, so also wait for the first change that the tap is for.
let waiting = null;
addEventListener("pointerup", ({ timeStamp }) => seen.taps.push((waiting = { at: timeStamp })), true);
const unpressed = (classes) => (classes ?? "").replace(/ ?\bpressed\b/, "");
const wasOnlyPressed = ({ attributeName, oldValue, target }) =>
  attributeName === "class" && unpressed(oldValue) === unpressed(target.getAttribute("class"));
new MutationObserver((changes) => {
  const tap = waiting;
  if (!tap || changes.every(wasOnlyPressed)) return;
  waiting = null;
  requestAnimationFrame(() => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => (tap.shown = performance.now());
    afterPaint.port2.postMessage(null);
  });
}).observe(document, { subtree: true, childList: true, attributes: true, attributeOldValue: true });

// The time of each frame for as long as the stock is on the table.
let isDealing = false;
new MutationObserver(() => {
  if (isDealing || !document.querySelector(".stock")) return;
  isDealing = true;
  const frames = [];
  requestAnimationFrame(function note(time) {
    frames.push(time);
    isDealing = Boolean(document.querySelector(".stock"));
    if (isDealing) requestAnimationFrame(note);
    else seen.deals.push(frames);
  });
}).observe(document, { subtree: true, childList: true });
