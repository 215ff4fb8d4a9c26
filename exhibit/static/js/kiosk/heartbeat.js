/** The heartbeat that a gallery screen sends to the desk, with its state, errors and usage counts. */

/** @import {Screen} from "../router.js" */

/** @typedef {Screen["state"] | "staff"} State */
/** @typedef {{kind: string, what: string}} UsageEvent */

const HEARTBEAT_MS = 20_000;
const SOON_MS = 1000;
const TIMEOUT_MS = 8000;
// Events and errors queue while the server is unreachable. Past these limits they are dropped.
const MAX_QUEUED = { events: 1000, errors: 5 };
const MAX_EVENTS_PER_HEARTBEAT = 50;
const MAX_ERROR_LENGTH = 300;

/** `exhibit kiosk` gives the page this function. @type {{exhibitLauncher?: (message: string) => void}} */
const launched = /** @type {any} */ (globalThis);
const run = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {{events: UsageEvent[], errors: string[]}} */
const queued = { events: [], errors: [] };
/**
 * Resent with the same number until the server responds, so that nothing counts twice.
 * @type {{number: number, events: UsageEvent[], errors: string[]} | null}
 */
let pendingBatch = null;
let sent = 0;
let sending = false;
let started = false;
/** @type {State} */
let state = "attract";
/** @type {number | null} */
let visitBegan = null;
let lastTouch = 0;

export function startHeartbeat() {
  started = true;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (lastTouch = performance.now()), { capture: true });
  }
  addEventListener("error", (event) => queueError(event.message + formatLocation(event)));
  addEventListener("unhandledrejection", (event) => queueError(String(event.reason)));
  setInterval(sendHeartbeat, HEARTBEAT_MS);
  sendHeartbeat();
}

/**
 * Set the state to report, and time the visit: from leaving the attract loop to the last touch.
 * @param {State} next
 */
export function reportState(next) {
  state = next;
  if ((next === "attract" || next === "resting") && visitBegan !== null) {
    queueEvent("visit", String(Math.round(Math.max(0, lastTouch - visitBegan) / 1000)));
    visitBegan = null;
    sendHeartbeat();
  } else if (next === "menus" || next === "playing") {
    visitBegan ??= performance.now();
  }
}

/**
 * @param {"started" | "finished" | "card"} kind
 * @param {string | number} what a game's slug, or a card's id
 */
export function countUsage(kind, what) {
  queueEvent(kind, String(what));
}

export const canExit = () => Boolean(launched.exhibitLauncher);

/** Close the browser and end `exhibit kiosk`. */
export function exitKiosk() {
  launched.exhibitLauncher?.("exit");
}

/** @param {string} kind @param {string} what */
function queueEvent(kind, what) {
  if (started && queued.events.length < MAX_QUEUED.events) queued.events.push({ kind, what });
}

/** @param {string} message */
function queueError(message) {
  const short = [...message].slice(0, MAX_ERROR_LENGTH).join("");
  if (queued.errors.length >= MAX_QUEUED.errors) return;
  queued.errors.push(short.replace(/\p{Cs}/gu, "?"));
  if (queued.errors.length === 1) setTimeout(sendHeartbeat, SOON_MS);
}

/** @param {ErrorEvent} event */
const formatLocation = ({ filename, lineno }) =>
  filename && ` (${filename.split("?")[0].split("/").pop()}:${lineno})`;

async function sendHeartbeat() {
  if (!started) return;
  launched.exhibitLauncher?.("alive");
  if (sending) return;
  sending = true;
  pendingBatch ??= {
    number: ++sent,
    events: queued.events.splice(0, MAX_EVENTS_PER_HEARTBEAT),
    errors: queued.errors.splice(0),
  };
  const name = new URLSearchParams(location.search).get("name") ?? "";
  try {
    const response = await fetch(`${location.pathname.replace(/\/$/, "")}/heartbeat`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name, run, state, ...pendingBatch }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.text();
    if (response.status < 500) pendingBatch = null;
  } catch {
    // The next heartbeat tries again.
  } finally {
    sending = false;
  }
}
