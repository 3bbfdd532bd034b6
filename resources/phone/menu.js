// The menu, and the moves that need no turn.

import { send } from "./connection.js";
import { confirmFirst, dialog, openDialog } from "./dialogs.js";
import { button, make, withLabel } from "./dom.js";
import { moveNamed } from "./offer.js";
import { sheetButtons } from "./sheets.js";
import { page } from "./state.js";
import { settingSwitches } from "./switches.js";
import { words } from "./words.js";

/** @import { PhoneMove } from "./types.js" */

const EVENING_REQUESTS = ["home", "return"];

/** Returns the message whose screen is shown. */
function shown() {
  return page.table ?? page.evening;
}

/**
 * Creates the button of a move that needs no turn.
 * @param {PhoneMove} move
 * @param {{game: number, step?: number, round?: number}} state The message that offered it.
 */
export function seatMoveButton({ name, label, question }, { game, step, round }) {
  const isMove = !["release", "sit", ...EVENING_REQUESTS].includes(name);
  const sendMove = () => send(isMove ? { type: "move", game, step, round, name } : { type: name, game });
  const moves = () => [...(shown()?.menu ?? []), ...(page.table?.buttons ?? [])];
  const current = () => (shown()?.game === game ? moveNamed(moves(), name)?.question : null);
  return button(label, () => {
    dialog.close();
    if (question) confirmFirst(current, sendMove);
    else sendMove();
  });
}

export function openMenu() {
  const state = shown();
  if (!state) return;
  const entries = state.menu.map((move) => seatMoveButton(move, state));
  const lines = page.table?.log.map((line) => make("li", "", line)).reverse();
  const log = lines ? [withLabel(make("ol", "", ...lines), words.log)] : [];
  openDialog(words.menu, ...log, ...sheetButtons(), ...entries, settingSwitches(), button(words.close, () => dialog.close(), "main"));
  const choices = () => [shown()?.game, shown()?.menu.map((each) => each.name)].join();
  const offered = choices();
  page.refreshDialog = () => choices() === offered || dialog.close();
}
