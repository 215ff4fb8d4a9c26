/**
 * Taps are read from pointers, because a browser drops the click of a child's long or wandering press.
 * The second half of a double tap is ignored: by then something else is under the finger.
 * Each finger counts for itself, so a resting hand neither blocks a tap nor makes one when it is lifted.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_REACH = 0.06; // of the screen's shorter side
const PALM_SIZE = 0.15; // of the screen's shorter side
const WANDER_PX = 24;

let lastTap = { time: -Infinity, x: 0, y: 0, repeats: false };

/** @param {PointerEvent} press */
function isDoubleTap(press) {
  const reach = Math.min(innerWidth, innerHeight) * DOUBLE_TAP_REACH;
  const isNear = Math.hypot(press.clientX - lastTap.x, press.clientY - lastTap.y) < reach;
  return isNear && press.timeStamp - lastTap.time < DOUBLE_TAP_MS;
}

/** @param {PointerEvent} press */
function isPalm({ width, height }) {
  // A phone is small enough for a thumb to be that large.
  return Math.max(width, height) > Math.max(160, Math.min(innerWidth, innerHeight) * PALM_SIZE);
}

/** @param {HTMLElement} element @param {PointerEvent} event */
function isOver(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - WANDER_PX && x < right + WANDER_PX && y > top - WANDER_PX && y < bottom + WANDER_PX;
}

/**
 * For a race: act as soon as a finger or a whole hand comes down, whatever other fingers are doing.
 * @param {HTMLElement} element @param {() => void} action
 */
export function onStrike(element, action) {
  element.style.touchAction = "none"; // or two players' fingers would be taken for a pinch
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.classList.add("pressed");
    action();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    element.addEventListener(type, () => element.classList.remove("pressed"));
  element.addEventListener("click", (event) => event.detail === 0 && action());
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {() => void} action
 * @param {{repeats?: boolean, pulls?: boolean}} [options] `repeats` is for a button that people tap fast on
 *   purpose, and `pulls` for a card that they may drag towards them
 */
export function onTap(element, action, { repeats = false, pulls = false } = {}) {
  /** When each finger came down. @type {Map<number, number>} */
  const fingers = new Map();
  /** @param {PointerEvent} event */
  const release = ({ pointerId }) => {
    fingers.delete(pointerId);
    if (!fingers.size) element.classList.remove("pressed");
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || element.matches(":disabled") || isPalm(event)) return;
    if (isDoubleTap(event) && !(repeats && lastTap.repeats)) return;
    fingers.set(event.pointerId, event.timeStamp);
    element.classList.add("pressed");
  });
  element.addEventListener("pointerup", (event) => {
    const since = fingers.get(event.pointerId);
    // A finger that stayed down while another tapped was only resting.
    const isTap = since !== undefined && since >= lastTap.time && (pulls || isOver(element, event));
    release(event); // after measuring, which would otherwise force a layout
    if (!isTap) return;
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats };
    action();
  });
  element.addEventListener("pointercancel", release);
  element.addEventListener("pointerleave", release);
  // A keyboard or a screen reader clicks with no pointer.
  element.addEventListener("click", (event) => event.detail === 0 && action());
  return element;
}
