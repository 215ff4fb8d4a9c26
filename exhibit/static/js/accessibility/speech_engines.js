/** Two ways to make a voice: the browser's own, and sound from the server. Neither ever fails or hangs. */

import { settings } from "../core/settings.js";
import { loudness, loudspeaker } from "./audio_output.js";

const FAST_RATE = 1.5;
const START_MS = 3000;
const SLOWEST_MS_A_CHARACTER = 200;
const FETCH_MS = 16_000;

/** A browser may list a voice that makes no sound, so after one failure the server's is preferred. */
let browserHasFailed = false;

export function browserVoice() {
  if (browserHasFailed && settings.conduct.serverSpeaks) return undefined;
  const { lang } = document.documentElement;
  // A voice that is not local needs the network, and would send it our words.
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  return (
    voices.find((voice) => tagOf(voice) === lang) ??
    voices.find((voice) => tagOf(voice).split("-")[0] === lang.split("-")[0])
  );
}

/**
 * @param {string} text @param {boolean} fast @param {AbortSignal} signal
 * @returns {Promise<boolean>} false if the voice did not work
 */
export async function sayInBrowser(text, fast, signal) {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: browserVoice(), volume: loudness(), rate: fast ? FAST_RATE : 1 });
  let timer = 0;
  let stop = () => {};
  const worked = await new Promise((done) => {
    timer = setTimeout(done, START_MS, false);
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(done, START_MS + text.length * SLOWEST_MS_A_CHARACTER, true);
    };
    utterance.onend = () => done(true);
    // Before the first touch or key, no sound of any kind is allowed.
    utterance.onerror = ({ error }) => done(error === "not-allowed");
    signal.addEventListener("abort", (stop = () => done(true)));
    speechSynthesis.speak(utterance);
  });
  clearTimeout(timer);
  signal.removeEventListener("abort", stop);
  utterance.onstart = null;
  speechSynthesis.cancel();
  browserHasFailed ||= !worked;
  return worked;
}

/** @param {string} text @param {boolean} fast @param {AbortSignal} signal */
export async function fetchSpeech(text, fast, signal) {
  if (!settings.conduct.serverSpeaks || signal.aborted) return null;
  const query = new URLSearchParams({ text, lang: document.documentElement.lang, ...(fast && { fast: "" }) });
  try {
    const response = await fetch(`${settings.root}/speech?${query}`, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(FETCH_MS)]),
    });
    return await loudspeaker().context.decodeAudioData(await response.arrayBuffer());
  } catch {
    return null;
  }
}

/** @param {AudioBuffer} buffer @param {AbortSignal} signal */
export async function play(buffer, signal) {
  const output = loudspeaker();
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.start();
  let timer = 0;
  let stop = () => {};
  await new Promise((done) => {
    source.onended = stop = () => done(null);
    timer = setTimeout(stop, buffer.duration * 1000 + 500); // with no loudspeaker it would never end
    signal.addEventListener("abort", stop);
  });
  clearTimeout(timer);
  signal.removeEventListener("abort", stop);
  source.stop();
  source.disconnect();
}
