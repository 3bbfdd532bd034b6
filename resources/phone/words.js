// The page's fixed texts in the phone's language, and how it writes amounts.

import { download } from "./phone.js";
import { page } from "./state.js";

export let language = "en";
/** @type {Record<string, string>} */
export let words = {};

export async function loadWords() {
  /** @type {Record<string, Record<string, string>>} The page's texts, by language. */
  const catalogues = await download("words.json", (response) => response.json());
  language =
    navigator.languages
      .map((tag) => Object.keys(catalogues).find((code) => code.split("_")[0] === tag.split("-")[0]))
      .find(Boolean) ?? "en";
  words = catalogues[language];
  document.documentElement.lang = language.replace("_", "-");
}

/** @param {string} template @param {Record<string, string>} values */
export function format(template, values) {
  return template.replace(/{(\w+)}/g, (whole, key) => values[key] ?? whole);
}

/** @param {number} amount */
export function money(amount) {
  // The server sends how it writes the amount 7, such as "$7", and its thousands separator.
  const [seven, group] = page.table?.money ?? ["7", ","];
  return seven.replace("7", () => amount.toLocaleString("en-US").replaceAll(",", group));
}
