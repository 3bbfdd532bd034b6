// Guards against accidental moves, as in the window.

import { page } from "./state.js";

const REPEAT_MS = 550; // A tap that comes this soon can be a repeat of the last.
const REPEAT_PX = 40; // A repeat also lands this near to the last tap.

/** @type {EventTarget | null} */
let lastTapTarget = null;
// `tap` is the latest tap. `intended` is false if it seems an accidental repeat (see recordTap).
export let tap = { time: -REPEAT_MS, x: 0, y: 0, decision: "", intended: true };

/**
 * A tap counts only for the decision that was open when it began. Repeated taps on one spot
 * are ignored once the first has changed what is there.
 * @param {PointerEvent} event
 */
function recordTap({ clientX, clientY, target }) {
  const timeStamp = performance.now();
  const isRepeat = timeStamp - tap.time < REPEAT_MS && Math.hypot(clientX - tap.x, clientY - tap.y) < REPEAT_PX;
  const decision = page.table?.offer ? page.draft.decision : "";
  const intended = !isRepeat || (tap.intended && tap.decision === decision && target === lastTapTarget);
  lastTapTarget = target;
  tap = { time: timeStamp, x: clientX, y: clientY, decision, intended };
}

export function watchTaps() {
  addEventListener("pointerdown", recordTap, true);
  // A keyboard or a screen reader clicks with no tap before it.
  addEventListener(
    "click",
    (event) => {
      if (!event.detail || performance.now() - tap.time > 10 * REPEAT_MS) {
        tap = { ...tap, decision: page.draft.decision, intended: true };
      }
    },
    true,
  );
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}
