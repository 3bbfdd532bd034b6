// The screen of the evening: between games, after going home, and once it is settled.

import { send } from "./connection.js";
import { dialog } from "./dialogs.js";
import { button, byId, make, render, withLabel } from "./dom.js";
import { openMenu } from "./menu.js";
import { asCard, badge, withSeatColour } from "./pictures.js";
import { reviewPanel } from "./review.js";
import { page } from "./state.js";
import { words } from "./words.js";

/** @import { CardFace, CourseLine, EveningMessage, GameChoice, GameTile } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {EveningMessage} state */
export function showEvening(state) {
  const { game, me, choice, final_text } = state;
  const isNew = !page.evening || final_text !== page.evening.final_text;
  if (isNew) dialog.close();
  page.table = page.pending = null;
  page.evening = state;
  if (dialog.open) page.refreshDialog?.();
  byId("start").hidden = byId("table").hidden = true;
  byId("evening").hidden = false;
  document.title = choice?.play ? `● ${choice.title}` : "Acey";
  const announcement = `${state.heading}: ${me.score}. ${choice?.title ?? state.note}`;
  render("spoken", announcement, () => [announcement]);
  render("evening-head", [me, state.title, state.progress, final_text], () => headerParts(state));
  render("standing", [me, state.heading, state.games, state.note], () => standingParts(state));
  render("choice", [game, choice], () => (choice ? choiceParts(choice, game) : []));
  render("last-game", state.review, () => [state.review && reviewPanel(state.review, true)]);
  const sums = [state.ledger, state.course, state.payments_title, state.own_payments, state.other_payments];
  render("sums", sums, () => sumParts(state));
  render("evening-foot", [game, choice?.play, final_text], () => [mainButton(state)]);
  if (isNew) byId("evening-body").scrollTop = 0;
}

/** @param {EveningMessage} state */
function headerParts({ me, title, progress, menu }) {
  const where = make("div", "where", make("span", "", title), make("span", "", progress));
  const who = make("div", "who", make("div", "name", me.name), make("b", me.tone, me.score));
  return [badge(me), who, where, menu.length > 0 && withLabel(button("☰", openMenu), words.menu)];
}

/** @param {EveningMessage} state */
function standingParts({ heading, me, games, note }) {
  const results = games.map(({ title, text, tone }) => make("li", "", make("span", "tag", title), make("b", tone, text)));
  return [make("h1", "", heading), make("b", me.tone, me.score), make("ul", "", ...results), note !== "" && make("p", "", note)];
}

/** @param {GameChoice} choice @param {number} game */
function choiceParts({ title, text, tiles, chosen, play }, game) {
  const items = tiles.map((tile) => {
    if (!play) return make("div", "tile", ...tileParts(tile));
    const item = button("", () => send({ type: "choose", game, key: tile.key }), "tile");
    item.append(...tileParts(tile));
    item.setAttribute("aria-pressed", String(tile.key === chosen));
    return withLabel(item, tile.note ? `${tile.title} (${tile.note})` : tile.title);
  });
  return [make("h2", "", title), make("p", "muted", text), make("div", "tiles", ...items)];
}

/** @param {GameTile} tile */
function tileParts({ title, summary, note, cloth, cards, shared }) {
  /** @param {CardFace} face */
  const card = ({ code }) => (code === "slot" ? make("span", "card slot") : asCard(make("span"), code));
  const hand = make("span", cards.length === 3 ? "" : "close", ...cards.map(card));
  const scene = make("span", `scene ${cloth}`, hand, shared.length > 0 && make("span", "close shared", ...shared.map(card)));
  const caption = make("span", "caption", make("b", "", title), make("small", "", summary));
  return note ? [scene, caption, make("span", "marker", note)] : [scene, caption];
}

/** @param {EveningMessage} state */
function sumParts({ ledger, course, payments_title, own_payments, other_payments }) {
  const own = own_payments.map((text) => make("li", "own", text));
  const others = other_payments.map((text) => make("li", "", text));
  const lines = ledger.map((person) => {
    const parts = [make("span", "name", person.name), make("small", "muted", person.tag), make("b", person.tone, person.score)];
    return make("li", person.turn ? "own" : "", badge(person), ...parts);
  });
  return [
    make("h2", "", payments_title),
    make("ul", "", ...own, ...others),
    ledger.length > 0 && make("h2", "", words.ledger),
    make("ol", "", ...lines),
    ...(course.length > 0 ? [make("h2", "", words.course), chart(course)] : []),
  ];
}

/** Draws each person's total after each counted game, over a line at zero. @param {CourseLine[]} course */
function chart(course) {
  const values = course.flatMap((line) => line.cents);
  const top = Math.max(1, ...values);
  const steps = course[0].cents.length - 1;
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${steps} 1`);
  picture.setAttribute("preserveAspectRatio", "none");
  picture.setAttribute("role", "img");
  const span = top - Math.min(...values);
  /** @param {number[]} cents */
  const draw = (cents) => {
    const line = picture.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("points", cents.map((value, index) => `${index},${(top - value) / span}`).join(" "));
    return line;
  };
  draw(Array(steps + 1).fill(0));
  for (const { colour, cents, is_own } of course) withSeatColour(draw(cents), colour).classList.toggle("own", is_own);
  return withLabel(picture, words.course);
}

/** @param {EveningMessage} state */
function mainButton({ game, choice, final_text }) {
  if (final_text) {
    const copyButton = button(words.copy, () => copy(final_text, copyButton), "main");
    return copyButton;
  }
  if (!choice?.play) return null;
  return button(choice.play, () => send({ type: "choose", game, key: choice.chosen, starts: true }), "main");
}

/**
 * Copies a selection, because the Clipboard API needs HTTPS.
 * @param {string} text
 * @param {HTMLButtonElement} copyButton
 */
function copy(text, copyButton) {
  const field = Object.assign(make("textarea", "visually-hidden"), { value: text, readOnly: true });
  copyButton.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  if (document.execCommand("copy")) copyButton.textContent = words.copied;
  field.remove();
  copyButton.focus();
}
