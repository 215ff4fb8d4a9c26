/** Lets corners be dragged over the page. The form's own boxes hold the numbers, so typing works as well. */

import { getCentre, getDistance, shiftCorners, stretchCorner, tiltCorners } from "./corners.js";

/** @typedef {import("./corners.js").Point} Point */

const SVG = "http://www.w3.org/2000/svg";
const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const PREVIEW_PIXELS = 480;
const TILT_DEGREES = 0.5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const getElement = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [page, list, tools] = ["page", "cut-list", "tools"].map(getElement);
const image = /** @type {HTMLImageElement} */ (page.querySelector("img"));
const overlay = /** @type {SVGSVGElement} */ (page.querySelector("svg"));
const square = /** @type {HTMLInputElement} */ (getElement("square"));
/** @type {Point} */
const size = [overlay.viewBox.baseVal.width, overlay.viewBox.baseVal.height];

class Cut {
  /** @param {HTMLElement} fields */
  constructor(fields) {
    this.fields = fields;
    this.boxes = [...fields.querySelectorAll(/** @type {"input"} */ (".numbers input"))];
    this.turn = /** @type {HTMLSelectElement} */ (fields.querySelector("select"));
    this.preview = /** @type {HTMLCanvasElement} */ (fields.querySelector("canvas"));
    this.outline = overlay.appendChild(document.createElementNS(SVG, "polygon"));
    this.badge = page.appendChild(document.createElement("span"));
    this.badge.textContent = fields.querySelector("legend")?.textContent?.replace(/\D/g, "") ?? "";
    this.preview.hidden = false;
    fields.addEventListener("input", () => this.draw());
    for (const kind of ["focusin", "pointerdown"]) fields.addEventListener(kind, () => choose(this));
    this.outline.addEventListener("pointerdown", (event) => {
      choose(this);
      drag(event, (from, by) => shiftCorners(from, by, size));
    });
    this.draw();
  }

  /** @returns {Point[]} */
  get corners() {
    const numbers = this.boxes.map((box) => Number(box.value.replace(",", ".")) || 0);
    return [0, 2, 4, 6].map((at) => [numbers[at], numbers[at + 1]]);
  }

  set corners(corners) {
    for (const [at, value] of corners.flat().entries())
      this.boxes[at].value = String(Math.round(Math.max(0, Math.min(size[at % 2], value))));
    this.fields.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw() {
    const { corners } = this;
    this.outline.setAttribute("points", corners.join(" "));
    this.outline.classList.toggle("removed", Boolean(this.fields.querySelector(".tick :checked")));
    pin(this.badge, getCentre(corners));
    if (this === chosen) handles.forEach((handle, index) => pin(handle, corners[index]));
    if (image.naturalWidth) this.drawPreview();
  }

  drawPreview() {
    const [origin, right, , below] = this.corners;
    const sides = [getDistance(origin, right), getDistance(origin, below)];
    const [width, height] = sides.map((side) => (PREVIEW_PIXELS * side) / Math.max(...sides, 1));
    const degrees = Number(this.turn.value);
    [this.preview.width, this.preview.height] = degrees % 180 ? [height, width] : [width, height];
    const edges = [right, below].flatMap(([x, y]) => [x - origin[0], y - origin[1]]);
    const onPreview = new DOMMatrix()
      .translate(this.preview.width / 2, this.preview.height / 2)
      .rotate(degrees)
      .scale(width, height)
      .translate(-0.5, -0.5)
      .multiply(new DOMMatrix([...edges, ...origin]).inverse());
    if (!onPreview.is2D || Number.isNaN(onPreview.a)) return; // corners in a line
    const canvas = this.preview.getContext("2d");
    canvas?.setTransform(onPreview);
    canvas?.drawImage(image, 0, 0, ...size);
  }
}

/** @param {HTMLElement} element @param {Point} point */
function pin(element, [x, y]) {
  element.style.left = `${Math.min(100, (100 * x) / size[0])}%`;
  element.style.top = `${Math.min(100, (100 * y) / size[1])}%`;
}

/** @param {Cut} cut */
function choose(cut) {
  chosen = cut;
  for (const each of cuts)
    for (const element of [each.fields, each.outline]) element.classList.toggle("chosen", each === cut);
  for (const handle of handles) handle.hidden = false;
  cut.draw();
}

/**
 * @param {PointerEvent} event
 * @param {(from: Point[], by: Point) => Point[]} move
 */
function drag(event, move) {
  const [cut, target] = [chosen, /** @type {HTMLElement} */ (event.target)];
  if (!cut) return;
  const [from, scale] = [cut.corners, size[0] / image.clientWidth];
  target.setPointerCapture(event.pointerId);
  target.onpointermove = (now) => {
    cut.corners = move(from, [(now.pageX - event.pageX) * scale, (now.pageY - event.pageY) * scale]);
  };
  target.onlostpointercapture = () => (target.onpointermove = null);
}

/** @param {number} index */
function createHandle(index) {
  /** @param {Point[]} from @param {Point} by */
  function move(from, by) {
    const [to] = shiftCorners([from[index]], by, size);
    return square.checked ? stretchCorner(from, index, to) : from.map((old, at) => (at === index ? to : old));
  }
  const handle = Object.assign(document.createElement("button"), { type: "button", hidden: true });
  handle.ariaLabel = `${CORNER_NAMES[index]} corner`;
  handle.addEventListener("pointerdown", (event) => drag(event, move));
  handle.addEventListener("keydown", (event) => {
    const [way, step] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    if (!way || !chosen) return;
    event.preventDefault();
    chosen.corners = move(chosen.corners, [way[0] * step, way[1] * step]);
  });
  return page.appendChild(handle);
}

/** Add a cut in the middle of the page, the same size as the chosen one. */
function addCut() {
  const blank = /** @type {HTMLTemplateElement} */ (getElement("blank-cut")).content.firstElementChild;
  const fields = /** @type {HTMLElement} */ (blank?.cloneNode(true));
  const key = `new${Date.now()}x${cuts.length}`;
  fields.id = `cut-${key}`;
  for (const control of fields.querySelectorAll(/** @type {"input"} */ ("[name]"))) {
    if (control.name === "cut") control.value = key;
    control.name = control.name.replace("new", key);
  }
  fields.querySelector("legend")?.append(`Cut ${cuts.length + 1}`);
  const [origin, right, , below] = chosen?.corners ?? [];
  const [width, height] = origin
    ? [getDistance(origin, right), getDistance(origin, below)]
    : size.map((side) => side / 4);
  const [left, top] = [(size[0] - width) / 2, (size[1] - height) / 2];
  const cut = new Cut(list.appendChild(fields));
  cuts.push(cut);
  cut.corners = [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
  choose(cut);
  handles[0].focus();
}

tools.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.value === "add") addCut();
  else if (target.value === "turn")
    for (const { turn } of cuts) {
      turn.selectedIndex = (turn.selectedIndex + 1) % turn.length;
      turn.dispatchEvent(new Event("input", { bubbles: true }));
    }
  else if (chosen)
    chosen.corners = tiltCorners(chosen.corners, target.value === "left" ? -TILT_DEGREES : TILT_DEGREES);
});

/** @type {Cut | undefined} */
let chosen;
const handles = [0, 1, 2, 3].map(createHandle);
const cuts = [...list.querySelectorAll("fieldset")].map((fields) => new Cut(fields));
if (cuts.length) choose(cuts[0]);
image.addEventListener("load", () => cuts.forEach((cut) => cut.draw()));
page.style.setProperty("--shape", String(size[0] / size[1]));
tools.hidden = false;
