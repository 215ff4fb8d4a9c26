/** What a gallery screen tells the desk: that it is alive, what went wrong, and counts of how it is used. */

/** @typedef {"attract" | "menus" | "playing" | "staff"} State */
/** @typedef {{kind: string, what: string}} Happening */

const BEAT_MS = 20_000;
const SOON_MS = 1000;
const GIVE_UP_MS = 8000;
// While the server is away, news waits here. Past these limits it is dropped.
const MOST_WAITING = { events: 1000, errors: 5 };
const MOST_SENT = 50;
const LONGEST_ERROR = 300;

/** `exhibit kiosk` gives the page this function. @type {{exhibitLauncher?: (message: string) => void}} */
const launched = /** @type {any} */ (globalThis);
const run = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {{events: Happening[], errors: string[]}} */
const waiting = { events: [], errors: [] };
/** Sent again under the same number until it is answered, so that nothing counts twice.
 * @type {{number: number, events: Happening[], errors: string[]} | null} */
let unanswered = null;
let sent = 0;
let sending = false;
let started = false;
/** @type {State} */
let state = "attract";
/** @type {number | null} */
let visitBegan = null;
let lastTouch = 0;

export function startReporting() {
  started = true;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (lastTouch = performance.now()), { capture: true });
  }
  addEventListener("error", (event) => noteError(event.message + placeOf(event)));
  addEventListener("unhandledrejection", (event) => noteError(String(event.reason)));
  setInterval(beat, BEAT_MS);
  beat();
}

/** A visit runs from leaving the attract loop to the last touch before it returns. @param {State} next */
export function reportState(next) {
  state = next;
  if (next === "attract" && visitBegan !== null) {
    note("visit", String(Math.round(Math.max(0, lastTouch - visitBegan) / 1000)));
    visitBegan = null;
    beat();
  } else if (next === "menus" || next === "playing") {
    visitBegan ??= performance.now();
  }
}

/**
 * @param {"started" | "finished" | "card"} kind
 * @param {string | number} what a game's slug, or a card's id
 */
export function count(kind, what) {
  note(kind, String(what));
}

export const canExit = () => Boolean(launched.exhibitLauncher);

/** Close the browser and end `exhibit kiosk`. */
export function exitKiosk() {
  launched.exhibitLauncher?.("exit");
}

/** @param {string} kind @param {string} what */
function note(kind, what) {
  if (started && waiting.events.length < MOST_WAITING.events) waiting.events.push({ kind, what });
}

/** @param {string} message */
function noteError(message) {
  const short = [...message].slice(0, LONGEST_ERROR).join("");
  if (waiting.errors.length >= MOST_WAITING.errors) return;
  waiting.errors.push(short.replace(/\p{Cs}/gu, "?"));
  if (waiting.errors.length === 1) setTimeout(beat, SOON_MS);
}

/** @param {ErrorEvent} event */
const placeOf = ({ filename, lineno }) =>
  filename && ` (${filename.split("?")[0].split("/").pop()}:${lineno})`;

async function beat() {
  if (!started) return;
  launched.exhibitLauncher?.("alive");
  if (sending) return;
  sending = true;
  unanswered ??= {
    number: ++sent,
    events: waiting.events.splice(0, MOST_SENT),
    errors: waiting.errors.splice(0),
  };
  const name = new URLSearchParams(location.search).get("name") ?? "";
  try {
    const response = await fetch(`${location.pathname.replace(/\/$/, "")}/heartbeat`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name, run, state, ...unanswered }),
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    await response.text();
    if (response.status < 500) unanswered = null;
  } catch {
    // The next beat tries again.
  } finally {
    sending = false;
  }
}
