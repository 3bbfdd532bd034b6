// Reads a typed amount by the rules of acey_qt/i18n/amounts.py.

import { format, words } from "./words.js";

const SIGN = /^[$€£¥₽]|[$€£¥₽]$/;
const THOUSANDS = /^\d{1,3}([.,'’\s])\d{3}(?:\1\d{3}){0,3}$/;
const ANY_DIGIT = /\p{Nd}/gu;

/** Returns the value of a digit of any script. Unicode keeps each script's ten digits in order. @param {string} digit */
function digitValue(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let place = 0;
  while (String.fromCodePoint(code - place - 1).match(ANY_DIGIT)) place++;
  return String(place % 10);
}

/** @param {string} text */
function figureOf(text) {
  return text.trim().replace(SIGN, "").trim().replace(ANY_DIGIT, digitValue);
}

/**
 * Returns the whole amount in the text, which may have any money sign, or else null.
 * @param {string} text
 * @param {string} group The thousands separator of the page's language.
 */
export function readAmount(text, group) {
  const figure = figureOf(text);
  const separator = figure.match(THOUSANDS)?.[1];
  if (!separator) return /^\d{1,15}$/.test(figure) ? Number(figure) : null;
  const isLocal = separator === group || (!separator.trim() && group !== ",");
  return isLocal ? Number(figure.replaceAll(separator, "")) : null;
}

/** Returns why an amount is refused, if it has another language's separator. @param {string} text @param {string} group */
export function ambiguity(text, group) {
  const figure = figureOf(text);
  const separator = figure.match(THOUSANDS)?.[1];
  if (!separator || !".,".includes(separator) || readAmount(text, group) !== null) return null;
  const quoted = format(words.quoted, { text: text.trim() });
  return format(words.ambiguous, { text: quoted, plain: figure.replaceAll(separator, "") });
}
