/** Drawing, moving and resizing a step's box with a mouse, a finger or keys. Its text field holds the value. */

/** @import {Box, Point} from "./box.js" */

import { MIN_SIDE, formatBox, moveBox, parseBox, resizeBox, spanBox } from "./box.js";
import { find, findAll, form, setValue } from "./controls.js";

/** @type {Box} */
const FIRST_BOX = [25, 25, 50, 50];
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS_HELP = "The box. Arrow keys make or move it, Shift and arrows resize it, and Delete removes it.";
const CORNERS = ["0 0", "1 0", "0 1", "1 1"];

/** @param {HTMLElement} canvas */
function getFields(canvas) {
  const [picture, box] = /** @type {Element} */ (canvas.closest(".slot")).querySelectorAll("input");
  return { picture, box };
}

/** @param {HTMLElement} canvas @param {Box | null} box */
function draw(canvas, box) {
  const [left, top, width, height] = box ?? [0, 0, 100, 100];
  for (const [name, value] of Object.entries({ left, top, right: left + width, bottom: top + height }))
    canvas.style.setProperty(`--${name}`, `${value}%`);
  find(".box", canvas).hidden = !box;
}

/** Drawing on a picture also confirms it, if it has changed since the step was written. @param {HTMLElement} canvas @param {Box | null} box */
function store(canvas, box) {
  const fields = getFields(canvas);
  setValue(fields.picture.name, canvas.dataset.place ?? "");
  setValue(fields.box.name, box ? formatBox(box) : "");
}

/** @param {HTMLElement} canvas @param {PointerEvent} event @returns {Point} */
function getPoint(canvas, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
}

/**
 * Return the function that gives the box for a pointer's position: a corner resizes, the inside moves, and the rest draws.
 * @param {HTMLElement} grabbed @param {Box | null} box @param {Point} start
 * @returns {(point: Point) => Box}
 */
function chooseGesture(grabbed, box, start) {
  if (box && grabbed.dataset.corner) {
    const [isRight, isBottom] = grabbed.dataset.corner.split(" ").map(Number);
    return (point) => spanBox([box[0] + (isRight ? 0 : box[2]), box[1] + (isBottom ? 0 : box[3])], point);
  }
  if (box && grabbed.matches(".box")) return ([x, y]) => moveBox(box, [x - start[0], y - start[1]]);
  return (point) => spanBox(start, point);
}

/** @param {HTMLElement} canvas @param {PointerEvent} down */
function drag(canvas, down) {
  if (down.button || !down.isPrimary) return;
  down.preventDefault();
  canvas.focus({ preventScroll: true });
  canvas.setPointerCapture(down.pointerId);
  const before = parseBox(getFields(canvas).box.value);
  const getBox = chooseGesture(/** @type {HTMLElement} */ (down.target), before, getPoint(canvas, down));
  const controller = new AbortController();
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const box = getBox(getPoint(canvas, event));
    if (event.type === "pointermove") return draw(canvas, box);
    controller.abort();
    // A click or a slip is not a box, and must not lose the one that was there.
    const hasMoved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 2;
    if (event.type === "pointerup" && hasMoved && Math.min(box[2], box[3]) >= MIN_SIDE) store(canvas, box);
    else draw(canvas, before);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    canvas.addEventListener(type, follow, { signal: controller.signal });
}

/** @param {HTMLElement} canvas @param {KeyboardEvent} event */
function pressKey(canvas, event) {
  const [arrow, box] = [ARROWS[event.key], parseBox(getFields(canvas).box.value)];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrow) store(canvas, box ? (event.shiftKey ? resizeBox : moveBox)(box, arrow) : FIRST_BOX);
  else if (event.key === "Delete" || event.key === "Backspace") store(canvas, null);
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} canvas */
function prepare(canvas) {
  const outline = Object.assign(document.createElement("div"), { className: "box" });
  for (const corner of CORNERS) outline.appendChild(document.createElement("span")).dataset.corner = corner;
  canvas.append(outline);
  const [width, height] = ["width", "height"].map((name) => Number(find("img", canvas).getAttribute(name)));
  canvas.style.setProperty("--shape", String(width / height));
  Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: KEYS_HELP });
  canvas.addEventListener("pointerdown", (event) => drag(canvas, event));
  canvas.addEventListener("keydown", (event) => pressKey(canvas, event));
}

/** Make the pictures ready to draw on, and show the box that each one's field holds. @param {ParentNode} [within] */
export function showBoxes(within = form) {
  for (const canvas of findAll(".canvas", within)) {
    if (!canvas.querySelector(".box")) prepare(canvas);
    draw(canvas, parseBox(getFields(canvas).box.value));
  }
}

form.addEventListener("input", ({ target }) => {
  const slot = /** @type {Element} */ (target).closest(".slot");
  if (slot) showBoxes(slot);
});
