// The controls with which a player makes a move in turn.

import { ambiguity, readAmount } from "./amounts.js";
import { announceTurn } from "./chime.js";
import { send } from "./connection.js";
import { confirmFirst } from "./dialogs.js";
import { button, byId, make, withLabel } from "./dom.js";
import { onEnter } from "./keyboard.js";
import { page } from "./state.js";
import { drawTable } from "./table.js";
import { format, money, words } from "./words.js";

/** @import { AmountChoice, Decision, PhoneMove, TableMessage } from "./types.js" */

/** @param {string} decision @param {TableMessage} state */
export function beginDecision(decision, state) {
  page.draft = { decision, amount: String(amountChoice(state)?.least ?? ""), marked: [] };
  announceTurn();
}

/** @param {PhoneMove[]} moves @param {string} name */
export function moveNamed(moves, name) {
  return moves.find((move) => move.name === name);
}

/** @param {TableMessage | null} state */
function amountChoice(state) {
  return state?.offer?.moves.find((move) => move.amount)?.amount ?? null;
}

/** @param {TableMessage | null} state */
export function cardChoice(state) {
  return state?.offer?.moves.find((move) => move.cards)?.cards ?? null;
}

/** @param {Decision} offer */
export function offerParts({ moves }) {
  const buttons = moves.map((move) => button("", () => press(move), move.is_primary ? "main" : ""));
  for (const each of buttons) each.dataset.meaning = page.draft.decision;
  const choice = amountChoice(page.table);
  const amountControls = choice && choice.least < choice.most ? amountParts(choice) : [];
  return [make("p", "hint"), ...amountControls, make("div", "line keys", ...buttons)];
}

/** @param {AmountChoice} choice */
function amountParts({ least, most, quick }) {
  const slider = Object.assign(withLabel(make("input"), words.slider), { type: "range", min: least, max: most });
  slider.addEventListener("input", () => setAmount(slider.value));
  /** @param {number} by */
  const step = (by) => () => setAmount(String(Math.max(least, Math.min(most, (chosenAmount() ?? least) + by))));
  const less = withLabel(button("−", step(-1)), words.less);
  const more = withLabel(button("+", step(1)), words.more);
  const picks = quick.map(([label, sum]) => button(label, () => setAmount(String(sum))));
  return [make("div", "line amount", slider, less, amountBox(), more), make("div", "line quick", ...picks)];
}

/** Creates the box for typing an amount. */
function amountBox() {
  const box = Object.assign(withLabel(make("input"), words.amount), { inputMode: "numeric", enterKeyHint: "done", autocomplete: "off" });
  // WebKit drops a selection that is made on focus. So the box is emptied, and its amount stays as
  // the placeholder until another is typed.
  box.addEventListener("focus", () => Object.assign(box, { placeholder: box.value, value: "" }));
  box.addEventListener("input", () => setAmount(box.value || box.placeholder));
  box.addEventListener("blur", () => queueMicrotask(refreshOffer));
  onEnter(box, () => box.blur());
  return box;
}

function separator() {
  return page.table?.money[1] ?? ",";
}

/** Returns the chosen amount, or null if it is not legal. */
function chosenAmount() {
  const choice = amountChoice(page.table);
  const value = readAmount(page.draft.amount, separator());
  return choice && value !== null && value >= choice.least && value <= choice.most ? value : null;
}

/** @param {string} text */
function setAmount(text) {
  page.draft.amount = text;
  refreshOffer();
}

/** @param {number} position The card's position in the hand, from 1. */
export function toggleMark(position) {
  const { marked } = page.draft;
  const most = cardChoice(page.table)?.labels.length ?? 0;
  page.draft.marked = marked.includes(position)
    ? marked.filter((each) => each !== position)
    : [...marked, position].slice(-most);
  refreshOffer();
}

export function refreshOffer() {
  const offer = page.table?.offer;
  if (!offer || page.pending) return;
  const sum = chosenAmount();
  const count = page.draft.marked.length;
  byId("own").querySelectorAll("button.card").forEach((card) => {
    card.setAttribute("aria-pressed", String(page.draft.marked.includes(Number(card.getAttribute("data-place")))));
  });
  const buttons = byId("offer").querySelectorAll(/** @type {"button"} */ (".keys button"));
  if (buttons.length !== offer.moves.length) return; // The box lost its focus as the buttons were replaced.
  // Moves with the same `place` share one button position. While cards are marked, the move that
  // uses them is shown there.
  const markedPlace = count ? offer.moves.find((move) => move.cards)?.place : null;
  offer.moves.forEach((move, index) => {
    const label = move.cards?.labels[count - 1] ?? move.amount?.label ?? move.label;
    const text = format(label, { amount: sum === null ? "…" : money(sum) });
    // WebKit drops a click if the text under the thumb is replaced, as when that tap ends the typing.
    if (buttons[index].textContent !== text) buttons[index].textContent = text;
    buttons[index].hidden = move.cards ? !count : move.place === markedPlace;
    buttons[index].disabled = sum === null && move.amount !== null;
  });
  refreshHintAndAmount(offer, sum);
}

/**
 * Returns the hint for the decision, and whether it is a warning.
 * @param {Decision} offer
 * @param {number | null} sum
 * @returns {[string, boolean]}
 */
function hintFor(offer, sum) {
  const choice = amountChoice(page.table);
  if (!choice) return [cardChoice(page.table)?.tap_hint ?? offer.hint, false];
  if (sum === null) {
    const range = format(words.range, { least: money(choice.least), most: money(choice.most) });
    return [ambiguity(page.draft.amount, separator()) ?? range, true];
  }
  const hint = choice.hints.filter((each) => each.least <= sum).pop();
  // Each figure in the hint's text is the chosen amount times `by`, up to `cap`.
  const figures = Object.entries(choice.figures).map(([name, [by, cap]]) => [name, money(Math.min(sum * by, cap))]);
  return hint ? [format(hint.text, Object.fromEntries(figures)), hint.is_warning] : [offer.hint, false];
}

/** @param {Decision} offer @param {number | null} sum */
function refreshHintAndAmount(offer, sum) {
  const line = /** @type {HTMLElement} */ (byId("offer").querySelector(".hint"));
  const choice = amountChoice(page.table);
  const wrong = choice !== null && sum === null;
  const [hint, isWarning] = hintFor(offer, sum);
  line.className = isWarning ? "hint bad" : "hint";
  line.textContent = hint;
  for (const input of byId("offer").querySelectorAll("input")) {
    const written = sum === null ? page.draft.amount : money(sum);
    if (input.type === "range") input.value = String(sum ?? input.value);
    else if (input !== document.activeElement) input.value = written;
    // A button or the slider has changed the amount while the box kept the focus.
    else if (page.draft.amount !== (input.value || input.placeholder)) Object.assign(input, { placeholder: written, value: "" });
    input.setAttribute("aria-invalid", String(wrong));
  }
  const chosen = choice?.quick.findIndex(([, each]) => each === sum);
  byId("offer").querySelectorAll(".quick button").forEach((pick, index) => {
    pick.classList.toggle("chosen", index === chosen);
  });
}

/** @param {PhoneMove} move */
function press(move) {
  if (!page.table?.offer) return;
  const { game, step } = page.table;
  const { name, question } = move;
  const argument = move.cards ? page.draft.marked : move.amount && chosenAmount();
  const play = () => {
    page.pending = { type: "move", game, step, name, argument };
    send(page.pending);
    if (page.table) drawTable(page.table);
  };
  const current = () =>
    page.table?.offer && page.table.game === game && page.table.step === step ? moveNamed(page.table.offer.moves, name)?.question : null;
  if (question && (question.only_at === null || question.only_at === argument)) confirmFirst(current, play);
  else play();
}
