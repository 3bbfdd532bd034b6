// Who the table is waiting for, the countdown, and the buttons that shorten a wait.

import { byId, make, render } from "./dom.js";
import { seatMoveButton } from "./menu.js";
import { format } from "./words.js";

/** @import { TableMessage, Waits } from "./types.js" */

const URGENT_SECONDS = 5;

/** @type {Waits | null} */
let counted = null;
let timer = 0;

/** @type {Waits} */
const NO_WAITS = { notices: [], buttons: [], ms_left: null, countdown: "", is_own: false };

/** @param {TableMessage} state @param {boolean} isLastHand The next game is offered only under the results. */
export function drawWaits(state, isLastHand) {
  const waits = isLastHand ? NO_WAITS : state.waits;
  render("wait-notices", waits.notices, () => waits.notices.map((text) => make("p", "", text)));
  render("wait-buttons", [waits.buttons, state.game, state.round], () =>
    waits.buttons.map((move) => {
      const element = seatMoveButton(move, state);
      element.classList.toggle("main", move.is_primary);
      return element;
    }),
  );
  if (waits === counted) return; // The same message is being drawn again.
  counted = waits;
  countDown(waits, performance.now() + (waits.ms_left ?? 0));
}

/** @param {Waits} waits @param {number} due */
function countDown(waits, due) {
  clearTimeout(timer);
  const ms = Math.max(0, due - performance.now());
  const seconds = Math.ceil(ms / 1000);
  const line = byId("countdown");
  line.textContent = waits.ms_left === null ? "" : format(waits.countdown, { seconds: String(seconds) });
  line.classList.toggle("urgent", waits.is_own && seconds <= URGENT_SECONDS);
  if (ms) timer = setTimeout(() => countDown(waits, due), ms % 1000 || 1000);
}
