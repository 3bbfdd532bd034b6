// The page's one dialog, and the questions that it asks.

import { button, byId, held, make, withLabel } from "./dom.js";
import { page } from "./state.js";
import { tap } from "./taps.js";
import { words } from "./words.js";

/** @import { Confirmation } from "./types.js" */

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {string} name @param {Node[]} parts */
export function openDialog(name, ...parts) {
  dialog.close();
  page.refreshDialog = null;
  withLabel(dialog, name).replaceChildren(...parts);
  dialog.showModal();
}

/**
 * Asks before a move is made, and keeps the question up to date while it is open.
 * @param {() => Confirmation | null | undefined} current The question, while it still applies.
 * @param {() => void} then
 */
export function confirmFirst(current, then) {
  const question = current();
  if (!question) return dialog.close();
  const agree = () => {
    dialog.close();
    if (tap.intended) then();
  };
  const confirm = held(button(question.yes, agree, "main"));
  const cancel = button(words.cancel, () => dialog.close());
  openDialog(question.text, make("p", "", question.text), make("div", "line", cancel, confirm));
  page.refreshDialog = () => current()?.text === question.text || confirmFirst(current, then);
}
