/** Gentle sound effects, made from a few soft notes. They are off unless the curators turn them on. */

import { settings } from "../core/settings.js";
import { getAudioOutput } from "./audio_output.js";

const MIDDLE_C_HZ = 261.63;
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.45;
// Much quieter than speech.
const PEAK = 0.14;

/** Played when the volume changes. */
export const VOLUME_TUNE = [7];

/** @param {number[]} notes in semitones above middle C */
export function playTune(notes) {
  if (!settings.conduct.sounds) return;
  const output = getAudioOutput();
  const { context } = output;
  // Notes would pile up while it is silent, and then all sound at once.
  if (context.state !== "running") return;
  notes.forEach((semitones, place) => {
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
