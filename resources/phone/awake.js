// Keeps the screen on. A page without HTTPS has no wake lock, so it plays a tiny silent film.

import { make } from "./dom.js";
import { load, save } from "./state.js";

const REWIND_AT_S = 2; // A film with `loop` does not keep the screen on.

/** @type {HTMLVideoElement | null} */
let film = null;
/** @type {Promise<WakeLockSentinel | void> | null} */
let lock = null;

export function isKeptOn() {
  return load("screen") === "on";
}

/** @param {boolean} on */
export function setKeptOn(on) {
  save("screen", on ? "on" : "off");
  if (on) return renewKeptOn();
  film?.pause();
  lock?.then((sentinel) => sentinel?.release());
  lock = null;
}

/** Starts again after a reload or a sleep, which end both the lock and the film. */
export function renewKeptOn() {
  if (!isKeptOn() || document.hidden) return;
  if (!navigator.wakeLock) return playFilm();
  lock ??= navigator.wakeLock.request("screen").then(
    (sentinel) => {
      sentinel.addEventListener("release", () => (lock = null));
      return sentinel;
    },
    () => {
      lock = null;
      if (isKeptOn()) playFilm();
    },
  );
}

function playFilm() {
  film ??= makeFilm();
  if (film.networkState === film.NETWORK_NO_SOURCE) film.load(); // The host was out of reach.
  film.play().catch(() => {}); // A browser may refuse until the next tap.
}

function makeFilm() {
  const sources = ["mp4", "webm"].map((kind) => Object.assign(make("source"), { src: `awake.${kind}`, type: `video/${kind}` }));
  const video = Object.assign(make("video", "awake", ...sources), { playsInline: true, tabIndex: -1 });
  video.setAttribute("aria-hidden", "true");
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AT_S) video.currentTime = 0;
  });
  return document.body.appendChild(video);
}
