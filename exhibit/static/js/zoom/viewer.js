/** The deep-zoom viewer: one scan, or two side by side. It needs css/zoom.css. */

/** @import {CreateButton, Move} from "./controls.js" */
/** @import {Pane} from "./pane.js" */

import { createImage, el, setChildren } from "../core/dom.js";
import { MOVES, createZoomIcon, createPlainButton } from "./controls.js";
import { loadLeaflet } from "./leaflet.js";
import { openPane } from "./pane.js";

/**
 * @typedef {{tiles: string, width: number, height: number, alt: string, caption?: string, preview?: string}} Scan
 *   `preview` is the URL of a small copy, to show until the tiles come
 */
/** @typedef {Record<Move | "together" | "keys" | "failed", string>} Words */

const NAMES = /** @type {Move[]} */ (Object.keys(MOVES));

/**
 * @param {HTMLElement} element what the viewer fills, so it must be given a size
 * @param {{words: Words, signal?: AbortSignal, createButton?: CreateButton}} options
 */
export function openViewer(element, { words, signal, createButton = createPlainButton }) {
  /** @type {Pane[]} */
  let panes = [];
  /** @type {HTMLElement[]} */
  let figures = [];
  let leader = 0; // the pane last touched, which the buttons move and the other may follow
  let isTogether = true;

  const buttons = NAMES.map((name) => createButton(words[name], createZoomIcon(name), () => applyMove(name)));
  const together = createButton(words.together, createZoomIcon("together"), () => {
    isTogether = !isTogether;
    syncWithLeader();
  });
  together.classList.add("zoom-together");
  const row = el(".zoom-scans");
  const bar = el(".zoom-bar", el("", ...buttons.slice(0, 3)), el("", ...buttons.slice(3)), together);
  const root = el(".zoom", row, bar);
  root.addEventListener("keydown", (event) => {
    const name = NAMES.find((each) => MOVES[each].keys.includes(event.key));
    if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    applyMove(name);
  });
  setChildren(element, root);
  syncWithLeader();
  signal?.addEventListener("abort", close);

  /** @param {Move} name */
  function applyMove(name) {
    if (panes[leader]?.room()[name]) MOVES[name].make(panes[leader]);
  }

  /** Update the other pane and the buttons to match the leader. */
  function syncWithLeader() {
    const leading = panes.at(leader);
    if (leading && isTogether) panes[1 - leader]?.jump(leading.view());
    const room = leading?.room();
    // Not `disabled`, which would drop the keyboard's focus at the last press.
    NAMES.forEach((name, index) => (buttons[index].ariaDisabled = String(!room?.[name])));
    together.hidden = figures.length < 2;
    together.ariaPressed = String(isTogether);
    const isApart = figures.length > 1 && !isTogether;
    figures.forEach((figure, index) => figure.classList.toggle("leading", isApart && index === leader));
  }

  /** @param {Scan} scan @param {number} index */
  function createFigure(scan, index) {
    const frame = Object.assign(el(".zoom-frame"), { tabIndex: 0, role: "img" });
    frame.ariaLabel = scan.alt || scan.caption || words.whole;
    frame.setAttribute("aria-description", words.keys);
    const preview = scan.preview ? frame.appendChild(createImage(scan.preview)) : null;
    preview?.addEventListener("error", () => preview.remove());
    const note = Object.assign(el("p.zoom-note"), { role: "status" });
    const figure = el("figure.zoom-scan", frame, note, scan.caption && el("figcaption", scan.caption));
    const lead = () => {
      leader = index;
      syncWithLeader();
    };
    for (const type of ["pointerdown", "wheel", "focusin"])
      figure.addEventListener(type, lead, { capture: true, passive: true });
    // With nothing left to zoom out of, the wheel scrolls the page again.
    figure.addEventListener(
      "wheel",
      (event) =>
        event.deltaY > 0 && !event.ctrlKey && !panes[index]?.room().zoomOut && event.stopPropagation(),
      { capture: true, passive: true },
    );
    /** @param {string} state */
    const painted = (state) => {
      if (figure.dataset.state === state) return;
      figure.dataset.state = state;
      if (state === "sharp") preview?.remove();
      note.textContent = state === "failed" ? words.failed : "";
    };
    return { figure, frame, painted, moved: () => index === leader && syncWithLeader() };
  }

  /** @param {Scan[]} scans one or two */
  async function show(scans) {
    clear();
    const made = scans.map(createFigure);
    const mine = (figures = made.map(({ figure }) => figure));
    setChildren(row, ...figures);
    syncWithLeader();
    const L = await loadLeaflet().catch(() => null);
    if (figures !== mine) return; // closed, or given other scans, meanwhile
    if (!L) return made.forEach(({ painted }) => painted("failed"));
    panes = made.map((parts, index) => openPane(L, parts.frame, scans[index], parts));
    syncWithLeader();
  }

  function clear() {
    for (const pane of panes) pane.close();
    [panes, figures, leader] = [[], [], 0];
  }

  function close() {
    clear();
    root.remove();
    signal?.removeEventListener("abort", close);
  }

  return { show, close };
}
