// The panels that say how a hand came out.

import { make } from "./dom.js";
import { cardPicture } from "./pictures.js";
import { money } from "./words.js";

/** @import { CardFace, Payout, Showdown, ShownHand } from "./types.js" */

/** @param {CardFace[]} cards */
export function smallCards(cards) {
  return make("div", cards.length > 3 ? "shown five" : "shown", ...cards.map(cardPicture));
}

/** @param {ShownHand} hand */
function namedHand({ player, title, cards }) {
  const owner = player !== "" && make("div", "owner", make("div", "name", player), title);
  return make("div", "holding", smallCards(cards), owner);
}

/** @param {Payout} payout */
export function payoutPanel({ title, amount, text, hands }) {
  const heading = amount !== null && make("div", "top", make("small", "muted", title), make("b", "", money(amount)));
  return make("section", hands.length > 1 ? "payout split" : "payout", make("div", "story", heading, make("p", "", text)), ...hands.map(namedHand));
}

/** @param {Showdown} showdown */
export function showdownParts({ payouts, beaten }) {
  return [...payouts.map(payoutPanel), ...beaten.map((hand) => make("section", "beaten", namedHand(hand)))];
}
