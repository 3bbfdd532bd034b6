// Cards, players' badges and the banner.

import { make, withLabel } from "./dom.js";
import { download } from "./phone.js";

/** @import { CardFace } from "./types.js" */

const SEAT_COLOURS = [
  ..."#ebbf5c #7cc0ff #f59bc2 #9be0a2 #c4a6ff".split(" "),
  ..."#ffab76 #6fdcd6 #dfe37a #ff9494 #c3cedb".split(" "),
];

/** Loads the picture of all cards. A browser would not retry it if the style sheet loaded it. */
export async function loadCards() {
  const cards = await download("cards.webp", (response) => response.blob());
  document.documentElement.style.setProperty("--cards", `url("${URL.createObjectURL(cards)}")`);
}

/**
 * Makes an element show one card from cards.webp, which has a row per suit and a column per rank.
 * @param {HTMLElement} element
 * @param {string} code A rank and a suit, such as "As" for the ace of spades, or "back".
 */
export function asCard(element, code) {
  const back = code === "back";
  element.className = "card";
  element.style.setProperty("--column", String(back ? 0 : "A23456789TJQK".indexOf(code[0])));
  element.style.setProperty("--row", String(back ? 4 : "shdc".indexOf(code[1])));
  return element;
}

/** @param {CardFace} face */
export function cardPicture({ code, label, look }) {
  const card = asCard(make("div"), code);
  card.classList.add(look);
  card.setAttribute("role", "img");
  return withLabel(card, label);
}

/**
 * Shows a player's portrait or else their seat's number. A watcher has their initial instead.
 * @param {{seat: number, colour: number, name: string, character?: string | null}} player
 */
export function badge({ seat, colour, name, character }, useInitial = !seat) {
  const mark = useInitial ? [...name.replace("\u2068", "")][0] : String(seat);
  const disc = make("span", "badge", character ? "" : mark);
  if (character) disc.style.backgroundImage = `url(/portraits/${character}.svg)`;
  disc.setAttribute("aria-hidden", "true");
  return withSeatColour(disc, colour);
}

/** @template {HTMLElement | SVGElement} T @param {T} element @param {number} colour From 1, or 0 for grey. */
export function withSeatColour(element, colour) {
  element.style.setProperty("--seat", SEAT_COLOURS.at((colour - 1) % SEAT_COLOURS.length) ?? null);
  return element;
}

/** @param {string} title @param {string} subtitle */
export function banner(title, subtitle) {
  const cards = ["back", "As", "back"].map((code) => asCard(make("div"), code));
  return make("div", "banner", make("div", "fan", ...cards), make("h1", "", title), make("p", "", subtitle));
}
