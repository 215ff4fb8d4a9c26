/** Replaces a page's plain pictures with the deep-zoom viewer. */

/** @import {Scan} from "../zoom/viewer.js" */

import { openViewer } from "../zoom/viewer.js";

/** @typedef {ReturnType<typeof openViewer>} Viewer */

/** @param {HTMLElement} element @returns {Scan} */
const readScan = (element) => JSON.parse(element.dataset.scan ?? "");

/**
 * Show one scan, and make the links to its other faces switch the viewer.
 * @param {Viewer} viewer
 * @param {Scan} first
 */
function showFaces(viewer, first) {
  const faces = [...document.querySelectorAll(/** @type {"a"} */ (".faces a"))];
  /** @param {HTMLElement | undefined} chosen */
  const turnTo = (chosen) => {
    for (const face of faces) face.ariaCurrent = face === chosen ? "true" : null;
    viewer.show([chosen ? readScan(chosen) : first]);
  };
  for (const face of faces)
    face.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.replaceState(null, "", `#${face.dataset.view}`);
      turnTo(face);
    });
  turnTo(faces.find((face) => `#${face.dataset.view}` === location.hash) ?? faces[0]);
}

/** Show the two scans chosen in the lists, and keep the choice in the URL. @param {Viewer} viewer */
function showPair(viewer) {
  const lists = [...document.querySelectorAll(/** @type {"select"} */ (".pair select"))];
  const show = () => viewer.show(lists.map((list) => readScan(list.selectedOptions[0])));
  for (const list of lists)
    list.addEventListener("change", () => {
      history.replaceState(null, "", `?${new URLSearchParams(lists.map((each) => [each.name, each.value]))}`);
      show();
    });
  show();
}

const place = document.querySelector(".viewer[data-words]");
if (place instanceof HTMLElement) {
  const viewer = openViewer(place, { words: JSON.parse(place.dataset.words ?? "") });
  if (place.dataset.scan) showFaces(viewer, readScan(place));
  else showPair(viewer);
}
