// The results of a finished game.

import { make } from "./dom.js";
import { badge, banner } from "./pictures.js";
import { words } from "./words.js";

/** @import { Results } from "./types.js" */

/** @param {Results} results @param {string} title @param {string} note */
export function resultParts({ verdict, places, payments }, title, note) {
  const lines = places.map((player) => {
    const { name, score, tag, tone, turn } = player;
    const parts = [make("span", "muted", tag), badge(player, true), make("span", "name", name)];
    return make("li", turn ? "turn" : "", ...parts, make("b", tone, score));
  });
  return [
    banner(verdict, title),
    note !== "" && make("p", "note", note),
    make("ol", "", ...lines),
    payments.length > 0 && make("h2", "", words.settle),
    make("ul", "", ...payments.map((payment) => make("li", "", payment))),
  ];
}
