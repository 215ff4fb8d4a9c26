/** Two speech engines: the browser's own, and audio from the server. Neither throws or hangs. */

import { settings } from "../core/settings.js";
import { getAudioOutput, getGain } from "./audio_output.js";

const FAST_RATE = 1.5;
const START_MS = 3000;
const MAX_MS_PER_CHARACTER = 200;
const FETCH_MS = 16_000;

/** A browser may list a voice that makes no sound, so after one failure the server's is preferred. */
let browserHasFailed = false;

export function findBrowserVoice() {
  if (browserHasFailed && settings.conduct.serverSpeaks) return undefined;
  const { lang } = document.documentElement;
  // A voice that is not local needs the network, and would send it our words.
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const getTag = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  return (
    voices.find((voice) => getTag(voice) === lang) ??
    voices.find((voice) => getTag(voice).split("-")[0] === lang.split("-")[0])
  );
}

/**
 * @param {string} text @param {boolean} fast @param {AbortSignal} signal
 * @returns {Promise<boolean>} false if the voice did not work
 */
export async function speakInBrowser(text, fast, signal) {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: findBrowserVoice(), volume: getGain(), rate: fast ? FAST_RATE : 1 });
  let timer = 0;
  let stop = () => {};
  const worked = await new Promise((resolve) => {
    timer = setTimeout(resolve, START_MS, false);
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, START_MS + text.length * MAX_MS_PER_CHARACTER, true);
    };
    utterance.onend = () => resolve(true);
    // Before the first touch or key, no sound of any kind is allowed.
    utterance.onerror = ({ error }) => resolve(error === "not-allowed");
    signal.addEventListener("abort", (stop = () => resolve(true)));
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
    return await getAudioOutput().context.decodeAudioData(await response.arrayBuffer());
  } catch {
    return null;
  }
}

/** @param {AudioBuffer} buffer @param {AbortSignal} signal */
export async function playAudio(buffer, signal) {
  const output = getAudioOutput();
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.start();
  let timer = 0;
  let stop = () => {};
  await new Promise((resolve) => {
    source.onended = stop = () => resolve(null);
    timer = setTimeout(stop, buffer.duration * 1000 + 500); // with no loudspeaker it would never end
    signal.addEventListener("abort", stop);
  });
  clearTimeout(timer);
  signal.removeEventListener("abort", stop);
  source.stop();
  source.disconnect();
}
