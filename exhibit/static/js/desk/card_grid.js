/** Makes the card grid work like a spreadsheet: movable rows, arrow keys and pasting many cells. */

import { parseCells, pasteCells } from "./clipboard.js";

const rows = document.querySelector(".card-grid")?.querySelector("tbody");
const SCROLL_EDGE = 110;
const SCROLL_STEP = 14;

if (rows) {
  for (const each of document.querySelectorAll(".with-script")) each.removeAttribute("hidden");
  enableRowMoving(rows);
  enableArrowKeys(rows);
  enablePasting(rows);
  document.getElementById("tick-all")?.addEventListener("change", ({ target }) => {
    const all = /** @type {HTMLInputElement} */ (target);
    for (const box of findInputs(rows, "[name=ticked]")) box.checked = all.checked;
  });
}

/** @param {Element} within @param {string} selector */
function findInputs(within, selector) {
  return [...within.querySelectorAll("input")].filter((input) => input.matches(selector));
}

/** @param {string} message */
function announce(message) {
  document.getElementById("grid-news")?.replaceChildren(message);
}

/** @param {HTMLTableSectionElement} body */
function enableRowMoving(body) {
  const places = findInputs(body, "[name^=was_at]").map((input) => Number(input.value));
  places.sort((one, other) => one - other);

  /**
   * Move a row by one place. Its neighbour is what moves, so that the handle keeps focus and pointer.
   * @param {HTMLTableRowElement} row
   * @param {boolean} up
   */
  function step(row, up) {
    const neighbour = up ? row.previousElementSibling : row.nextElementSibling;
    if (!(neighbour instanceof HTMLTableRowElement)) return;
    if (up) row.after(neighbour);
    else row.before(neighbour);
    for (const each of [neighbour, row]) {
      const [place] = findInputs(each, "[name^=place]");
      place.value = String(places[each.sectionRowIndex]);
      place.dispatchEvent(new Event("input", { bubbles: true }));
    }
    announce(`Moved to place ${places[row.sectionRowIndex]}. Save to keep the new order.`);
  }

  /** @param {HTMLTableRowElement} row @param {HTMLElement} handle @param {PointerEvent} start */
  function drag(row, handle, start) {
    let y = start.clientY;
    function follow() {
      while (row.previousElementSibling && y < row.getBoundingClientRect().top) step(row, true);
      while (
        row.nextElementSibling &&
        y > row.nextElementSibling.getBoundingClientRect().top + row.offsetHeight / 2
      ) {
        step(row, false);
      }
    }
    const scrolling = setInterval(() => {
      if (y === start.clientY) return;
      if (y < SCROLL_EDGE) scrollBy(0, -SCROLL_STEP);
      if (y > innerHeight - SCROLL_EDGE) scrollBy(0, SCROLL_STEP);
      follow();
    }, 16);
    handle.setPointerCapture(start.pointerId);
    row.classList.add("moving");
    handle.onpointermove = ({ clientY }) => {
      y = clientY;
      follow();
    };
    handle.onlostpointercapture = () => {
      clearInterval(scrolling);
      handle.onpointermove = null;
      row.classList.remove("moving");
    };
  }

  for (const row of body.rows) {
    const handle = row.querySelector("button");
    handle?.addEventListener("pointerdown", (event) => event.button === 0 && drag(row, handle, event));
    handle?.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      step(row, event.key === "ArrowUp");
      row.scrollIntoView({ block: "nearest" });
    });
  }
}

/**
 * Find the text box that is so many rows and columns away.
 * @param {HTMLTableSectionElement} body
 * @param {HTMLInputElement} from
 * @param {number} down
 */
function findBox(body, from, down, across = 0) {
  const [row, cell] = [from.closest("tr"), from.closest("td")];
  const there = row && cell && body.rows[row.sectionRowIndex + down]?.cells[cell.cellIndex + across];
  return there ? findInputs(there, ":not([type])")[0] : undefined;
}

/** @param {HTMLTableSectionElement} body */
function enableArrowKeys(body) {
  body.addEventListener("keydown", (event) => {
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!down || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    const next = findBox(body, event.target, down);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  });
}

/** @param {HTMLTableSectionElement} body */
function enablePasting(body) {
  body.addEventListener("paste", (event) => {
    const cells = parseCells(event.clipboardData?.getData("text") ?? "");
    const { target } = event;
    if (!cells || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const message = pasteCells(cells, (down, across) => findBox(body, target, down, across));
    target.dispatchEvent(new Event("input", { bubbles: true }));
    announce(message);
  });
}
