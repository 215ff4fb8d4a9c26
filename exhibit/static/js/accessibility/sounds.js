/** Gentle sound effects, made from a few soft notes. They are off unless the curators turn them on. */

import { settings } from "../core/settings.js";
import { getAudioOutput } from "./audio_output.js";

const MIDDLE_C_HZ = 261.63;
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.45;
// Much quieter than speech.
const PEAK = 0.14;

/** For each kind of step at a table, its notes in semitones above middle C. @type {Record<string, number[]>} */
const TUNES = {
  staked: [19, 21],
  dealt: [0, 2, 4, 7, 9],
  drew: [7],
  paired: [7, 12],
  gave: [4, 9],
  refused: [4, 0],
  completed: [4, 7, 12],
  "won-part-one": [0, 4, 7, 12],
  "part-two": [7, 7, 12],
  ended: [0, 4, 7, 12, 16],
};

/** @param {string} occasion */
export function playTune(occasion) {
  if (!settings.conduct.sounds || !TUNES[occasion]) return;
  const output = getAudioOutput();
  const { context } = output;
  // Notes would pile up while it is silent, and then all sound at once.
  if (context.state !== "running") return;
  TUNES[occasion].forEach((semitones, place) => {
    const start = context.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(context, { frequency: MIDDLE_C_HZ * 2 ** (semitones / 12) });
    const swell = new GainNode(context, { gain: 0 });
    swell.gain.setValueAtTime(0, start).linearRampToValueAtTime(PEAK, start + 0.015);
    swell.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(swell).connect(output);
    note.onended = () => swell.disconnect();
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}
