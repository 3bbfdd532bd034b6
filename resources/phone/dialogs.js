// The page's one dialog, and the questions that it asks.

import { button, byId, make, withLabel } from "./dom.js";
import { page } from "./state.js";
import { THUMB_PX, pressedBox } from "./taps.js";
import { words } from "./words.js";

/** @import { Confirmation } from "./types.js" */

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

// A question takes the first of these layouts that keeps its "yes" away from the button that opened it.
const QUESTION_LAYOUTS = ["question", "question low", "question answers-first", "question low answers-first"];

/** @param {string} name @param {Node[]} parts */
export function openDialog(name, ...parts) {
  dialog.close();
  page.refreshDialog = null;
  dialog.className = "";
  dialog.dataset.meaning = name;
  withLabel(dialog, name).replaceChildren(...parts);
  dialog.showModal();
}

/**
 * Asks before a move is made, and keeps the question up to date while it is open.
 * @param {() => Confirmation | null | undefined} current The question, while it still applies.
 * @param {() => void} then
 * @param {DOMRect | null} opener Where the button that asks the question lay.
 */
export function confirmFirst(current, then, opener = pressedBox()) {
  const question = current();
  if (!question) return dialog.close();
  const agree = () => {
    dialog.close();
    then();
  };
  const confirm = button(question.yes, agree, "main");
  const cancel = button(words.cancel, () => dialog.close());
  openDialog(question.text, make("p", "", question.text), make("div", "line", cancel, confirm));
  keepApart(confirm, opener);
  page.refreshDialog = () => current()?.text === question.text || confirmFirst(current, then, opener);
}

/** @param {HTMLElement} yes @param {DOMRect | null} opener */
function keepApart(yes, opener) {
  const gaps = QUESTION_LAYOUTS.map((layout) => {
    dialog.className = layout;
    const { left, right, top, bottom } = yes.getBoundingClientRect();
    if (!opener) return THUMB_PX;
    return Math.min(THUMB_PX, Math.max(opener.left - right, left - opener.right, opener.top - bottom, top - opener.bottom));
  });
  dialog.className = QUESTION_LAYOUTS[gaps.indexOf(Math.max(...gaps))];
}
