/** Noticing that a visitor has walked away. */

export const QUIET_SECONDS = 75;

/** @type {(() => void) | null} */
let onQuiet = null;
let timer = 0;

/** Something is still going on: start the wait again. */
export function stir(seconds = QUIET_SECONDS) {
  clearTimeout(timer);
  if (onQuiet) timer = setTimeout(onQuiet, seconds * 1000);
}

/** @param {(() => void) | null} action what to do after a quiet spell, or null for nothing */
export function whenQuiet(action) {
  onQuiet = action;
  stir();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => stir(), { capture: true });
