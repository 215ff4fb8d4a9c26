/** Touches, swipes and drags that are not on a button. */

const TOUCH_REACH = 0.04; // of the screen's shorter side
const SWIPE_REACH = 0.14;

/**
 * Follow each finger that comes down on an element, until it is lifted.
 * @param {HTMLElement} element
 * @param {(across: number, down: number, event: PointerEvent) => void} onLift
 *   gets how far it went, in shares of the screen's shorter side
 */
function followFingers(element, onLift) {
  /** @type {Map<number, PointerEvent>} */
  const presses = new Map();
  element.addEventListener("pointerdown", (event) => {
    const isTaken = event.target instanceof Element && event.target.closest("button, .draggable");
    if (event.button === 0 && !isTaken) presses.set(event.pointerId, event);
    else presses.delete(event.pointerId);
  });
  element.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
  element.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    // Any other finger that is still down was only resting.
    presses.clear();
    const side = Math.min(innerWidth, innerHeight);
    onLift((event.clientX - press.clientX) / side, (event.clientY - press.clientY) / side, event);
  });
  return element;
}

/** @param {HTMLElement} element @param {(event: PointerEvent) => void} action */
export function onTouch(element, action) {
  return followFingers(element, (across, down, event) => {
    if (Math.hypot(across, down) < TOUCH_REACH) action(event);
  });
}

/** @param {HTMLElement} element @param {(by: 1 | -1) => void} turn gets 1 for a swipe to the left */
export function onSwipe(element, turn) {
  return followFingers(element, (across, down) => {
    if (Math.abs(across) > Math.max(SWIPE_REACH, 2 * Math.abs(down))) turn(across < 0 ? 1 : -1);
  });
}

/**
 * Follow one finger across an element, while that has the class `draggable`.
 * @param {HTMLElement} element
 * @param {() => {move: (across: number, down: number) => void, drop: () => void}} begin
 *   `move` gets how far the finger has gone, in fractions of the element's width
 */
export function onDrag(element, begin) {
  /** @type {{press: PointerEvent, drag: ReturnType<typeof begin>, hasMoved: boolean} | null} */
  let held = null;
  element.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !element.matches(".draggable")) return;
    element.setPointerCapture(press.pointerId);
    held = { press, drag: begin(), hasMoved: false };
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (held?.press.pointerId !== pointerId) return;
    const { width } = element.getBoundingClientRect();
    held.hasMoved = true;
    held.drag.move((clientX - held.press.clientX) / width, (clientY - held.press.clientY) / width);
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (held?.press.pointerId !== pointerId) return;
    if (held.hasMoved) held.drag.drop();
    held = null;
  });
}
