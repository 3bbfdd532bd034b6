// The results of a finished game.

import { button, byId, make } from "./dom.js";
import { badge, banner } from "./pictures.js";
import { reviewPanel } from "./review.js";
import { openSheet } from "./sheets.js";
import { page } from "./state.js";
import { words } from "./words.js";

/** @import { PlayerSummary, Results, TableMessage } from "./types.js" */

const LAST_HAND_MS = 10000; // The last hand stays this long, unless the guest touches the table.
const MOST_PLACES_ABOVE_REVIEW = 4; // Under a longer list, nobody would find it.

let passedGame = -1; // The results of this game have taken the place of its last hand.
let heldGame = -1;

/**
 * Returns whether the results wait while the last hand is shown.
 * @param {TableMessage} state
 * @param {() => void} redraw
 */
export function holdsLastHand({ game, results }, redraw) {
  if (!results?.follows_hand || passedGame === game) return false;
  if (heldGame !== game) {
    heldGame = game;
    const timer = setTimeout(() => page.table?.game === game && passLastHand(redraw), LAST_HAND_MS);
    byId("felt").addEventListener("pointerdown", () => clearTimeout(timer), { once: true });
  }
  return true;
}

/** @param {() => void} redraw */
export function passLastHand(redraw) {
  passedGame = heldGame;
  redraw();
}

/** @param {PlayerSummary[]} places */
export function placeList(places) {
  const lines = places.map((player) => {
    const { name, score, tag, tone, turn } = player;
    const parts = [make("span", "muted", tag), badge(player, true), make("span", "name", name)];
    return make("li", turn ? "turn" : "", ...parts, make("b", tone, score));
  });
  return make("ol", "", ...lines);
}

/** @param {Results} results @param {string} title @param {string} note */
export function resultParts({ verdict, places, payments, review }, title, note) {
  const isLong = places.length > MOST_PLACES_ABOVE_REVIEW;
  return [
    banner(verdict, title),
    note !== "" && make("p", "note", note),
    isLong && review && reviewPanel(review, true),
    placeList(places),
    payments.length > 0 && make("h2", "", words.settle),
    make("ul", "", ...payments.map((payment) => make("li", "", payment))),
    !isLong && review && reviewPanel(review),
    button(words.lastHand, () => openSheet("history"), "last-hand"),
  ];
}
