// The chime and the buzz that announce the guest's turn.

import { load, save } from "./state.js";

const NOTES_HZ = [784, 1175];
const NOTE_GAP_S = 0.13;
const NOTE_S = 0.6;
const BUZZ_MS = [80, 60, 80];

/** @type {AudioContext | null} */
let audio = null;

export function isChimeOn() {
  return load("chime") !== "off";
}

/** @param {boolean} on */
export function setChime(on) {
  save("chime", on ? "on" : "off");
  unlockChime();
  if (on) chime();
}

/** A browser lets a page make sound only from a tap on, and again after each sleep. */
export function unlockChime() {
  if (!isChimeOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function chime() {
  for (const [index, frequency] of NOTES_HZ.entries()) {
    if (!audio) return;
    const start = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_S);
  }
}

export function announceTurn() {
  // A chime that cannot sound now would sound at the next tap.
  if (isChimeOn() && audio?.state === "running") chime();
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}
