"""Keeping a user's text as text in a spreadsheet."""

import re
from functools import cache

from acey_qt.assets import resource

_TRUTHS = {
    *("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero"),
    *("verdadeiro", "waar", "onwaar", "sant", "falskt", "sand", "falsk", "sann", "usann"),
    *("tosi", "epätosi", "prawda", "fałsz", "pravda", "nepravda", "igaz", "hamis", "doğru"),
    *(
        "yanliş",
        "yanl\u0131ş",
        "истина",
        "ложь",
        "істина",
        "хибність",
        "cert",
        "fals",
        "tõene",
        "väär",
    ),
    *("resnično", "neresnično", "točno", "netočno", "αληθεσ", "ψευδεσ", "adevărat", "真", "假"),
}


def cell(value: object) -> object:
    """An apostrophe stops a spreadsheet from reading text as a formula, a number or a truth."""
    if not isinstance(value, str) or not value:
        return value
    return f"'{value}" if not value[0].isalpha() or _reads_as_a_value(value) else value


def _reads_as_a_value(text: str) -> bool:
    """As "WAHR", "May 5" and "CHF 20" do, in some language."""
    text = text.casefold().strip()
    if text in _TRUTHS:
        return True
    words = set(re.findall(r"[^\W\d_]+", text))
    if sum(len(word) == 1 and word.isascii() for word in words) > 1:
        return False  # R is a currency, but R2D2 is not a sum.
    telling, small = _date_and_money_words()
    return bool(re.search(r"\d", text) and words & telling) and words - small <= telling


@cache
def _date_and_money_words() -> tuple[set[str], set[str]]:
    _, telling, small = resource("spreadsheet-words.txt").read_text("utf-8").split("\n\n")
    return set(telling.split()), set(small.split())
