// The menu, and the moves that need no turn.

import { send } from "./connection.js";
import { confirmFirst, dialog, openDialog } from "./dialogs.js";
import { button, make, withLabel } from "./dom.js";
import { moveNamed } from "./offer.js";
import { page } from "./state.js";
import { tap } from "./taps.js";
import { words } from "./words.js";

/** @import { PhoneMove, TableMessage } from "./types.js" */

/**
 * Creates the button of a move that needs no turn.
 * @param {PhoneMove} move
 * @param {TableMessage} state The message that offered it.
 */
export function seatMoveButton({ name, label, question }, { game, step, round }) {
  const isForHost = name === "release" || name === "sit";
  const sendMove = () => send(isForHost ? { type: name } : { type: "move", game, step, round, name });
  const current = () => (page.table?.game === game ? moveNamed([...page.table.menu, ...page.table.buttons], name)?.question : null);
  return button(label, () => {
    dialog.close();
    if (question) confirmFirst(current, sendMove);
    else if (tap.intended) sendMove();
  });
}

export function openMenu() {
  if (!page.table) return;
  const state = page.table;
  const entries = state.menu.map((move) => seatMoveButton(move, state));
  const lines = withLabel(make("ol", "", ...state.log.map((line) => make("li", "", line)).reverse()), words.log);
  openDialog(words.menu, lines, ...entries, button(words.close, () => dialog.close(), "main"));
  const choices = () => [page.table?.game, page.table?.menu.map((each) => each.name)].join();
  const offered = choices();
  page.refreshDialog = () => choices() === offered || dialog.close();
}
