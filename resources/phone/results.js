// The results of a finished game.

import { make } from "./dom.js";
import { badge, banner } from "./pictures.js";
import { words } from "./words.js";

/** @import { Results } from "./types.js" */

/** @param {Results} results @param {string} title */
export function resultParts({ verdict, places, payments }, title) {
  const lines = places.map(({ seat, name, score, tag, tone, turn, character }) => {
    const parts = [make("span", "muted", tag), badge(seat, character, [...name][0]), make("span", "name", name)];
    return make("li", turn ? "turn" : "", ...parts, make("b", tone, score));
  });
  return [
    banner(verdict, title),
    make("ol", "", ...lines),
    payments.length > 0 && make("h2", "", words.settle),
    make("ul", "", ...payments.map((payment) => make("li", "", payment))),
  ];
}
