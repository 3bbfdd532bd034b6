// The time until the blinds rise, which the page counts down between messages.

import { make } from "./dom.js";
import { format } from "./words.js";

/** @import { LevelClock } from "./types.js" */

const TICK_MS = 250;
const URGENT_SECONDS = 60;

export const levelClock = make("span");
let timer = 0;

/** @param {LevelClock | null} clock */
export function setLevelClock(clock) {
  clearInterval(timer);
  if (!clock) return;
  // Unlike `performance.now`, the date goes on while the phone sleeps.
  const start = Date.now();
  const draw = () => {
    const left = Math.max(0, clock.seconds - Math.floor((Date.now() - start) / 1000));
    const text = format(clock.caption, { time: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` });
    if (levelClock.textContent !== text) levelClock.textContent = text;
    levelClock.className = left < URGENT_SECONDS ? "level-clock accent" : "level-clock";
  };
  draw();
  if (clock.is_running) timer = setInterval(draw, TICK_MS);
}
