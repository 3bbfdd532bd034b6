// The guest's own verdict and costliest hand, from the game that has just ended.

import { make } from "./dom.js";
import { smallCards } from "./showdown.js";

/** @import { CostliestHand, Review } from "./types.js" */

let isOpen = false; // A folded hand that was opened stays open when the screen is drawn again.

/** @param {Review} review */
export function reviewPanel({ title, opening, rest, summary, hand }, isFolded = false) {
  const verdict = make("p", opening ? "verdict" : "muted", make("b", "", opening), rest);
  const panel = make("section", "review", make("h2", "", title), verdict, summary !== "" && make("p", "muted", summary));
  if (hand && isFolded) {
    const details = make("details", "", make("summary", "", hand.title), ...handParts(hand));
    details.open = isOpen;
    details.addEventListener("toggle", () => {
      isOpen = details.open;
    });
    panel.append(details);
  } else if (hand) {
    panel.append(make("h3", "", hand.title), ...handParts(hand));
  }
  return panel;
}

/** @param {CostliestHand} hand */
function handParts({ cards, board, caption, grade, tone, rows, reason }) {
  const scene = make("div", "cloth", smallCards(cards), board.length > 0 && smallCards(board), make("small", "", caption));
  const facts = rows.flatMap(([name, value]) => [make("dt", "muted", name), make("dd", "", value)]);
  return [scene, make("dl", "", ...facts), make("p", "", make("b", `grade ${tone}`, grade), " ", reason)];
}
