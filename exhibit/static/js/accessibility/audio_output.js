/** The shared Web Audio output, set to the visitor's volume. */

import { settings } from "../core/settings.js";
import { getVolume } from "./preferences.js";

/** @type {GainNode | undefined} */
let output;

/** Return the volume from 0 to 1, on a curve that makes the steps sound even. */
export function getGain() {
  return (getVolume() / settings.conduct.loudest) ** 1.6;
}

export function getAudioOutput() {
  if (!output) {
    const context = new AudioContext();
    output = context.createGain();
    output.connect(context.destination);
  }
  const context = /** @type {AudioContext} */ (output.context);
  // A browser keeps it silent until the first touch or key.
  if (context.state !== "running") context.resume().catch(() => {});
  output.gain.value = getGain();
  return output;
}
