/** Reads cells that were copied from a spreadsheet. */

/** Return the rows of cells, or null if the text is only one cell. @param {string} text */
export function parseCells(text) {
  const trimmed = text.replace(/[\r\n]+$/, "");
  if (!/[\t\r\n]/.test(trimmed)) return null;
  return trimmed.split(/\r\n?|\n/).map((line) => line.split("\t"));
}

/**
 * Put each cell in its box, and return a message that says how many were filled.
 * @param {string[][]} rows
 * @param {(down: number, across: number) => {value: string} | undefined} findBox
 */
export function pasteCells(rows, findBox) {
  let [filled, over] = [0, 0];
  for (const [down, row] of rows.entries()) {
    for (const [across, value] of row.entries()) {
      const box = findBox(down, across);
      if (box) {
        box.value = value;
        filled += 1;
      } else over += 1;
    }
  }
  return `Filled ${filled} cells.${over ? ` There was no box for ${over} more.` : ""}`;
}
