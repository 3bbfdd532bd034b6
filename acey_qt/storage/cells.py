"""Keeping a user's text as text in a spreadsheet."""

import re
from functools import cache

from acey_qt.assets import resource

# These are the words that spreadsheets in various languages read as true or false.
_BOOLEAN_WORDS = {
    *("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero"),
    *("verdadeiro", "waar", "onwaar", "sant", "falskt", "sand", "falsk", "sann", "usann"),
    *("tosi", "epätosi", "prawda", "fałsz", "pravda", "nepravda", "igaz", "hamis", "doğru"),
    *("yanliş", "yanl\u0131ş", "истина", "ложь", "істина", "хибність", "cert", "fals"),
    *("tõene", "väär"),
    *("resnično", "neresnično", "točno", "netočno", "αληθεσ", "ψευδεσ", "adevărat", "真", "假"),
}


def cell(value: object) -> object:
    """Return the value, with an apostrophe before text that a spreadsheet would interpret.

    Such text could be read as a formula, a number, a date or a boolean.
    """
    if not isinstance(value, str) or not value:
        return value
    return f"'{value}" if not value[0].isalpha() or _reads_as_a_value(value) else value


def _reads_as_a_value(text: str) -> bool:
    """Return whether some language reads the text as a value, like "WAHR", "May 5" or "CHF 20"."""
    text = text.casefold().strip()
    if text in _BOOLEAN_WORDS:
        return True
    words = set(re.findall(r"[^\W\d_]+", text))
    if sum(len(word) == 1 and word.isascii() for word in words) > 1:
        return False  # R is a currency, but R2D2 is not an amount.
    markers, fillers = _date_and_money_words()
    return bool(re.search(r"\d", text) and words & markers) and words - fillers <= markers


@cache
def _date_and_money_words() -> tuple[set[str], set[str]]:
    """Return the words that mark a date or an amount, and the filler words found beside them."""
    _, markers, fillers = resource("spreadsheet-words.txt").read_text("utf-8").split("\n\n")
    return set(markers.split()), set(fillers.split())
