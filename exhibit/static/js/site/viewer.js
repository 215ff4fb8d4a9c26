/** Replaces a page's plain pictures with the deep-zoom viewer. */

/** @import {Scan} from "../zoom/viewer.js" */

import { openViewer } from "../zoom/viewer.js";

/** @typedef {ReturnType<typeof openViewer>} Viewer */

/** @param {HTMLElement} element @returns {Scan} */
const readScan = (element) => JSON.parse(element.dataset.scan ?? "");

/** Keep what is being looked at in the URL, and in the links to other languages. @param {URL} url */
function keepAddress(url) {
  history.replaceState(null, "", url);
  for (const link of document.querySelectorAll(/** @type {"a"} */ (".languages a"))) {
    link.search = url.search;
    link.hash = url.hash;
  }
}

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
      keepAddress(new URL(`#${face.dataset.view}`, location.href));
      turnTo(face);
    });
  keepAddress(new URL(location.href));
  turnTo(faces.find((face) => `#${face.dataset.view}` === location.hash) ?? faces[0]);
}

/** Show the two scans chosen in the lists, and keep the choice in the URL. @param {Viewer} viewer */
function showPair(viewer) {
  const lists = [...document.querySelectorAll(/** @type {"select"} */ (".pair select"))];
  const show = () => viewer.show(lists.map((list) => readScan(list.selectedOptions[0])));
  for (const list of lists)
    list.addEventListener("change", () => {
      const url = new URL(location.href);
      for (const each of lists) url.searchParams.set(each.name, each.value);
      keepAddress(url);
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
