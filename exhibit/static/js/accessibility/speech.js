/** A queue of text to read aloud. `spoken` is dispatched on the window when the queue empties. */

import { settings } from "../core/settings.js";
import { preferences } from "./preferences.js";
import { fetchSpeech, findBrowserVoice, playAudio, speakInBrowser } from "./speech_engines.js";

// Some browsers cut a longer utterance short, and the server has a limit too.
const MAX_PIECE_LENGTH = 200;

let speechQueue = Promise.resolve();
/** Requests for audio go one at a time, ahead of playback. @type {Promise<AudioBuffer | null>} */
let fetchQueue = Promise.resolve(null);
let stopController = new AbortController();
let pendingPieces = 0;
/** @type {Map<string, AudioBuffer>} */
const prefetched = new Map();

export const canSpeak = () => Boolean(settings.conduct.serverSpeaks || findBrowserVoice());
export const isSpeaking = () => pendingPieces > 0;

/**
 * @param {string} text
 * @param {{fast?: boolean, about?: Element}} [options] `about` is highlighted meanwhile
 * @returns {Promise<void>} resolves when it has been spoken, or stopped
 */
export function speak(text, { fast = false, about } = {}) {
  if (!preferences.readAloud) return Promise.resolve();
  const { signal } = stopController;
  for (const piece of splitForSpeech(text)) {
    const fromServer = () => (fetchQueue = fetchQueue.then(() => fetchSpeech(piece, fast, signal)));
    const sound = findBrowserVoice() ? null : (prefetched.get(piece) ?? fromServer());
    pendingPieces++;
    speechQueue = speechQueue.then(async () => {
      about?.classList.toggle("spoken-of", !signal.aborted);
      const isSaid = signal.aborted || (!sound && (await speakInBrowser(piece, fast, signal)));
      const buffer = !isSaid && (await (sound ?? fromServer()));
      if (buffer && !signal.aborted) await playAudio(buffer, signal);
      about?.classList.remove("spoken-of");
      if (--pendingPieces === 0) dispatchEvent(new Event("spoken"));
    });
  }
  return speechQueue;
}

export function stopSpeaking() {
  stopController.abort();
  stopController = new AbortController();
}

/** Fetch audio now for text that must be spoken while the server is unreachable. @param {string} text */
export async function prefetchSpeech(text) {
  if (!preferences.readAloud || findBrowserVoice() || prefetched.has(text)) return;
  const buffer = await fetchSpeech(text, false, new AbortController().signal);
  if (buffer) prefetched.set(text, buffer);
}

/** Yield each line, splitting a long one after a sentence or else a word. @param {string} text */
export function* splitForSpeech(text) {
  for (let rest of text.split("\n").map((line) => line.trim())) {
    while (rest.length > MAX_PIECE_LENGTH) {
      const head = rest.slice(0, MAX_PIECE_LENGTH);
      const end = (head.match(/^.{40,}[.!?;:] /) ?? head.match(/^.+ /) ?? [head])[0].length;
      yield rest.slice(0, end);
      rest = rest.slice(end);
    }
    if (rest) yield rest;
  }
}

// Browsers look for their voices only once they have been asked.
findBrowserVoice();
