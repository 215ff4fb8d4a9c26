/** Reading aloud, one thing after another, until hushed. `spoken` is sent to the window when all is said. */

import { settings } from "../core/settings.js";
import { browserVoice, fetchSpeech, play, sayInBrowser } from "./speech_engines.js";
import { preferences } from "./preferences.js";

// Some browsers cut a longer utterance short, and the server has a limit too.
const LONGEST_PIECE = 200;

let saying = Promise.resolve();
/** The server makes one piece at a time, ahead of its turn. @type {Promise<AudioBuffer | null>} */
let fetching = Promise.resolve(null);
let hushing = new AbortController();
let unsaid = 0;
/** @type {Map<string, AudioBuffer>} */
const keptReady = new Map();

export const canSpeak = () => Boolean(settings.conduct.serverSpeaks || browserVoice());
export const isSpeaking = () => unsaid > 0;

/**
 * @param {string} text
 * @param {{fast?: boolean, about?: Element}} [options] `about` is lit while it is spoken of
 * @returns {Promise<void>} settled when it has been said, or hushed
 */
export function speak(text, { fast = false, about } = {}) {
  if (!preferences.readAloud) return Promise.resolve();
  const { signal } = hushing;
  for (const piece of piecesOf(text)) {
    const fromServer = () => (fetching = fetching.then(() => fetchSpeech(piece, fast, signal)));
    const sound = browserVoice() ? null : (keptReady.get(piece) ?? fromServer());
    unsaid++;
    saying = saying.then(async () => {
      about?.classList.toggle("spoken-of", !signal.aborted);
      const isSaid = signal.aborted || (!sound && (await sayInBrowser(piece, fast, signal)));
      const buffer = !isSaid && (await (sound ?? fromServer()));
      if (buffer && !signal.aborted) await play(buffer, signal);
      about?.classList.remove("spoken-of");
      if (--unsaid === 0) dispatchEvent(new Event("spoken"));
    });
  }
  return saying;
}

export function hush() {
  hushing.abort();
  hushing = new AbortController();
}

/** Fetch words now that will be wanted when the server is away. @param {string} text */
export async function keepReady(text) {
  if (!preferences.readAloud || browserVoice() || keptReady.has(text)) return;
  const buffer = await fetchSpeech(text, false, new AbortController().signal);
  if (buffer) keptReady.set(text, buffer);
}

/** Each line is a piece, and a long one is cut after a sentence or else a word. @param {string} text */
function* piecesOf(text) {
  for (let rest of text.split("\n").map((line) => line.trim())) {
    while (rest.length > LONGEST_PIECE) {
      const most = rest.slice(0, LONGEST_PIECE);
      const end = (most.match(/^.{40,}[.!?;:] /) ?? most.match(/^.+ /) ?? [most])[0].length;
      yield rest.slice(0, end);
      rest = rest.slice(end);
    }
    if (rest) yield rest;
  }
}

// Browsers look for their voices only once they have been asked.
browserVoice();
