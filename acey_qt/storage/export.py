"""A game's moves as CSV, for a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from msgspec import structs

from acey_qt.assets import resource
from acey_qt.games.common.words import Words
from acey_qt.model.steps import Action, Step, TableAction, View
from acey_qt.storage.files import discard_draft, draft_of

_BLANK = (None, ())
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


def write_csv(path: Path, words: Words[View], steps: Iterable[Step[View]]) -> None:
    """The file takes its name only once it is complete."""
    draft = draft_of(path)
    try:
        # Without the byte order mark, Excel misreads suits and accents.
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(_cell, row) for row in _rows(words, steps))
        draft.replace(path)
    finally:
        discard_draft(path)


def _rows(words: Words[View], steps: Iterable[Step[View]]) -> Iterator[list[object]]:
    names = words.names
    yield ["Move", "Round", "Player", "Action", "Detail", *names.values(), "What happened"]
    played_in = None
    for step in steps:
        story = " ".join(line.text for line in words.sentences_for(step.events))
        # Format 1 gave the table's moves to whoever's turn it was.
        player = names[step.seat] if step.seat and not isinstance(step.action, TableAction) else ""
        round_number = played_in or step.view.round
        scores = [*step.view.scores, *[""] * len(names)][: len(names)]  # Some may join later.
        yield [step.number, round_number, player, *_action(step.action), *scores, story]
        played_in = step.view.round


def _action(action: Action | None) -> tuple[object, object]:
    """Its name, and its details: a lone amount stays a number, so that it can be summed."""
    if action is None:
        return "", ""
    name = action.__struct_config__.tag
    details = {key: value for key, value in structs.asdict(action).items() if value not in _BLANK}
    if [type(value) for value in details.values()] == [int] and "seat" not in details:
        return name, next(iter(details.values()))
    words = (f"{key} {list(v) if isinstance(v, tuple) else v}" for key, v in details.items())
    return name, ", ".join(words)


def _cell(value: object) -> object:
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
