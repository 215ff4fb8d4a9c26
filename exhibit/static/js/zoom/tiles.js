/**
 * One scan's tiles: fetching them, and painting those in view on a canvas.
 * Tiles that are separate elements show hairlines at a fractional zoom. Painted, they meet on whole pixels.
 */

/** @import {Scan} from "./viewer.js" */
/** @typedef {{url: string, left: number, top: number, right: number, bottom: number}} Tile */
/** @typedef {{x: number, y: number, scale: number}} Placing the scan's corner and scale, in canvas pixels */

const TILE_SIDE = 512; // as in scans/tiles/tile_grid.py
const MAX_PARALLEL_FETCHES = 4;
const SPARE_TILES = 24;
const RETRY_MS = 3000;
const ALLOWED_STRETCH = 1.1;

/**
 * List the tiles of one level that overlap a part of the scan.
 * @param {Scan} scan
 * @param {number} factor how many of the scan's pixels lie along one of the tile's
 * @param {number[]} part left, top, right and bottom
 */
export function listTiles({ tiles, width, height }, factor, [fromX, fromY, toX, toY]) {
  const step = TILE_SIDE * factor;
  const first = (/** @type {number} */ edge) => Math.max(0, Math.floor(edge / step) * step);
  /** @type {Tile[]} */
  const found = [];
  for (let top = first(fromY); top < Math.min(toY, height); top += step) {
    for (let left = first(fromX); left < Math.min(toX, width); left += step) {
      const [across, down] = [Math.min(step, width - left), Math.min(step, height - top)];
      const region = across === width && down === height ? "full" : `${left},${top},${across},${down}`;
      const size = `${Math.ceil(across / factor)},${Math.ceil(down / factor)}`;
      const url = `${tiles}/${region}/${size}/0/default.jpg`;
      found.push({ url, left, top, right: left + across, bottom: top + down });
    }
  }
  return found;
}

/** Return the factor of the level at which one tile holds the whole scan. @param {Scan} scan */
export function getCoarsestFactor({ width, height }) {
  return 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_SIDE)));
}

/** Return the factor of the coarsest level that looks sharp. @param {Scan} scan @param {number} scale */
export function chooseFactor(scan, scale) {
  return Math.min(getCoarsestFactor(scan), 2 ** Math.max(0, Math.floor(Math.log2(ALLOWED_STRETCH / scale))));
}

/**
 * @param {Scan} scan
 * @param {() => void} onChange called when a tile has come, or has failed to
 */
export function openTiles(scan, onChange) {
  const coarsest = getCoarsestFactor(scan);
  const [overview] = listTiles(scan, coarsest, [0, 0, 1, 1]);
  /** @type {Map<string, ImageBitmap>} in order of use */
  const cache = new Map();
  /** @type {Set<string>} */
  const pending = new Set();
  /** @type {Set<string>} */
  const failed = new Set();
  const closing = new AbortController();

  /** @param {string} url */
  async function fetchTile(url) {
    pending.add(url);
    let isGone = false;
    try {
      const response = await fetch(url, { signal: closing.signal });
      isGone = response.status === 404;
      const bitmap = await createImageBitmap(await response.blob());
      if (closing.signal.aborted) return bitmap.close();
      cache.set(url, bitmap);
    } catch {
      if (closing.signal.aborted) return;
      failed.add(url);
      if (!isGone) setTimeout(() => failed.delete(url) && onChange(), RETRY_MS);
    }
    pending.delete(url);
    onChange();
  }

  /** Fetch missing tiles, and evict the least recently used. @param {Tile[]} wanted */
  function updateCache(wanted) {
    for (const { url } of wanted) {
      const bitmap = cache.get(url);
      if (bitmap) {
        cache.delete(url);
        cache.set(url, bitmap);
      } else if (pending.size < MAX_PARALLEL_FETCHES && !pending.has(url) && !failed.has(url)) {
        fetchTile(url);
      }
    }
    for (const [url, bitmap] of cache) {
      if (cache.size <= wanted.length + SPARE_TILES) break;
      bitmap.close();
      cache.delete(url);
    }
  }

  return {
    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Placing} placing
     * @returns {"sharp" | "coming" | "failed"}
     */
    paint(context, { x, y, scale }) {
      const { width, height } = context.canvas;
      const inView = [-x, -y, width - x, height - y].map((edge) => edge / scale);
      const factor = chooseFactor(scan, scale);
      const wanted = listTiles(scan, factor, inView);
      const missing = wanted.filter(({ url }) => !cache.has(url));
      const painted = [...wanted];
      for (let coarser = factor * 2; missing.length && coarser <= coarsest; coarser *= 2)
        painted.unshift(...listTiles(scan, coarser, inView));

      context.clearRect(0, 0, width, height);
      for (const tile of painted) {
        const [left, right] = [tile.left, tile.right].map((edge) => Math.round(x + edge * scale));
        const [top, bottom] = [tile.top, tile.bottom].map((edge) => Math.round(y + edge * scale));
        const bitmap = cache.get(tile.url);
        if (bitmap) context.drawImage(bitmap, left, top, right - left, bottom - top);
      }
      // Fetch the overview alone first: the first request for a large scan may have to cut all its tiles.
      updateCache(cache.has(overview.url) ? [overview, ...wanted] : [overview]);
      if ([overview, ...missing].some(({ url }) => failed.has(url))) return "failed";
      return missing.length ? "coming" : "sharp";
    },

    close() {
      closing.abort();
      for (const bitmap of cache.values()) bitmap.close();
      cache.clear();
      failed.clear();
    },
  };
}
