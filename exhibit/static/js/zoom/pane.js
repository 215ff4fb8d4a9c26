/** One scan in a frame, where it can be dragged, pinched and wheeled. */

/** @import {Leaflet} from "./leaflet.js" */
/** @import {Scan} from "./viewer.js" */

import { openTiles } from "./tiles.js";

/**
 * A pane's position and zoom, independent of the scan's size.
 * @typedef {object} View
 * @property {number} x the middle of the frame, as a share of the scan's width
 * @property {number} y
 * @property {number} closeness 0 for the whole scan, and 1 more for each doubling
 */
/** @typedef {ReturnType<typeof openPane>} Pane */

/** @type {View} */
export const WHOLE = { x: 0.5, y: 0.5, closeness: 0 };

const CLOSEST_ZOOM = 1; // each of the scan's pixels two wide
const MIN_ZOOM_RANGE = 1.5; // even a small scan can be looked into
const WHOLE_WITHIN = 0.01; // of a doubling
const PAN_SHARE = 0.3;
const GLIDE_MS = 180;

/**
 * @param {Leaflet} L
 * @param {HTMLElement} frame
 * @param {Scan} scan
 * @param {{moved: () => void, painted: (state: string) => void}} callbacks
 */
export function openPane(L, frame, scan, callbacks) {
  const canvas = frame.appendChild(document.createElement("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const tiles = openTiles(scan, paintSoon);
  // The map's units are the scan's pixels, and its latitude runs upwards.
  const map = L.map(frame, {
    crs: L.CRS.Simple,
    center: [-scan.height / 2, scan.width / 2],
    zoom: 0,
    minZoom: 0,
    maxBounds: L.latLngBounds([-scan.height, 0], [0, scan.width]),
    maxBoundsViscosity: 1,
    zoomSnap: 0,
    zoomAnimation: false,
    bounceAtZoomLimits: false,
    wheelDebounceTime: 16,
    attributionControl: false,
    zoomControl: false,
    boxZoom: false,
    keyboard: false,
    trackResize: false,
  });
  /** @type {View | null} */
  let target = null;
  let glideFrame = 0;
  let paintFrame = 0;

  function paint() {
    cancelAnimationFrame(paintFrame);
    paintFrame = 0;
    if (!frame.clientWidth || !frame.clientHeight) return;
    // Measured on the screen, because the kiosk's stage is scaled.
    const density = (devicePixelRatio * frame.getBoundingClientRect().width) / frame.offsetWidth;
    const [width, height] = [frame.clientWidth, frame.clientHeight].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const corner = map.latLngToContainerPoint([0, 0]).multiplyBy(density);
    callbacks.painted(
      tiles.paint(context, { x: corner.x, y: corner.y, scale: 2 ** map.getZoom() * density }),
    );
  }

  function paintSoon() {
    paintFrame ||= requestAnimationFrame(paint);
  }

  /** @returns {View} */
  function view() {
    const { lat, lng } = map.getCenter();
    return { x: lng / scan.width, y: -lat / scan.height, closeness: map.getZoom() - map.getMinZoom() };
  }

  /** @param {View} view */
  function setView({ x, y, closeness }) {
    map.setView([-y * scan.height, x * scan.width], map.getMinZoom() + closeness, { animate: false });
  }

  /** @param {View} to */
  function glide(to) {
    stopGlide();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return setView(to);
    const [from, start] = [view(), performance.now()];
    const step = () => {
      const left = Math.max(0, 1 - (performance.now() - start) / GLIDE_MS) ** 2;
      const between = (/** @type {keyof View} */ name) => to[name] + (from[name] - to[name]) * left;
      target = left ? to : null;
      setView({ x: between("x"), y: between("y"), closeness: between("closeness") });
      if (left) glideFrame = requestAnimationFrame(step);
    };
    step();
  }

  function stopGlide() {
    cancelAnimationFrame(glideFrame);
    target = null;
  }

  function fit() {
    const whole = Math.log2(Math.min(frame.clientWidth / scan.width, frame.clientHeight / scan.height));
    if (!Number.isFinite(whole)) return; // not on show
    const before = view();
    Object.assign(map.options, { minZoom: whole, maxZoom: Math.max(CLOSEST_ZOOM, whole + MIN_ZOOM_RANGE) });
    map.invalidateSize({ pan: false });
    setView(before);
    paint();
  }

  /** A whole picture has nowhere to be dragged, so a finger on it scrolls the page. */
  function updateDragging() {
    const isWhole = frame.classList.toggle("whole", view().closeness <= WHOLE_WITHIN);
    if (isWhole) map.dragging.disable();
    else map.dragging.enable();
  }

  const getZoomRange = () => map.getMaxZoom() - map.getMinZoom();
  const sizes = new ResizeObserver(fit);
  sizes.observe(frame);
  fit();
  updateDragging();
  map.on("dragstart", stopGlide);
  map.on("move", () => {
    updateDragging();
    paintSoon();
    callbacks.moved();
  });

  return {
    view,
    glide,

    /** @param {View} to */
    jump(to) {
      stopGlide();
      setView(to);
    },

    /** Zoom from the target of the last glide, so that quick presses add up. @param {number} doublings */
    zoom(doublings) {
      const from = target ?? view();
      glide({ ...from, closeness: Math.min(getZoomRange(), Math.max(0, from.closeness + doublings)) });
    },

    /** @param {number} across -1, 0 or 1 @param {number} down */
    pan(across, down) {
      const from = target ?? view();
      const step = PAN_SHARE / 2 ** (map.getMinZoom() + from.closeness);
      glide({
        x: from.x + (across * step * frame.clientWidth) / scan.width,
        y: from.y + (down * step * frame.clientHeight) / scan.height,
        closeness: from.closeness,
      });
    },

    /** Return which moves are still possible. */
    room() {
      const { closeness } = view();
      const near = map.latLngToContainerPoint([0, 0]);
      const far = map.latLngToContainerPoint([-scan.height, scan.width]).subtract(map.getSize());
      const isClose = closeness > WHOLE_WITHIN;
      return {
        ...{ zoomIn: closeness < getZoomRange() - 0.01, zoomOut: isClose, whole: isClose },
        ...{ left: near.x < -2, up: near.y < -2, right: far.x > 2, down: far.y > 2 },
      };
    },

    close() {
      stopGlide();
      sizes.disconnect();
      map.off("move");
      map.remove();
      cancelAnimationFrame(paintFrame);
      tiles.close();
      canvas.width = 0; // Safari frees a canvas late unless it is emptied
    },
  };
}
