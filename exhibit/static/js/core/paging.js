/** Splitting things into pages, and turning them. */

/**
 * Fill each page in turn with as many items as fit. An item that fits nowhere gets a page to itself.
 * @template T
 * @param {T[]} items
 * @param {(page: T[]) => boolean} fits
 */
export function splitIntoPages(items, fits) {
  /** @type {T[][]} */
  const pages = [[]];
  for (const item of items) {
    const last = pages[pages.length - 1];
    if (!last.length || fits([...last, item])) last.push(item);
    else pages.push([item]);
  }
  return pages;
}

/** Wrap an index that is past either end round to the other. @param {number} index @param {number} count */
export function wrapIndex(index, count) {
  return (index + count) % count;
}
