"""A game's moves as CSV, for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from pathlib import Path
from typing import Final

from msgspec import structs

from acey_qt.games.common.api.words import Words
from acey_qt.model.steps import Action, Step, TableAction, View
from acey_qt.storage.cells import cell
from acey_qt.storage.files import draft_of

_BLANK = (None, ())


def csv_of(words: Words[View], steps: Iterable[Step[View]], separator: str = ",") -> bytes:
    # LibreOffice may split at commas as well, which would make a formula of the name "Bo,=1+1".
    quoting: Final = csv.QUOTE_MINIMAL if separator == "," else csv.QUOTE_NONNUMERIC
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows(map(cell, row) for row in _rows(words, steps))
    # Without the byte order mark, Excel misreads suits and accents.
    return text.getvalue().encode("utf-8-sig")


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file that appears at `path` only once it is complete."""
    with draft_of(path) as draft:
        draft.write_bytes(content)


def _rows(words: Words[View], steps: Iterable[Step[View]]) -> Iterator[list[object]]:
    names = words.names
    yield ["Move", "Round", "Player", "Action", "Detail", *names.values(), "What happened"]
    round_before = None
    for step in steps:
        description = " ".join(line.text for line in words.sentences_for(step.events))
        # A TableAction has no player, although save format 1 stored a seat with it.
        player = names[step.seat] if step.seat and not isinstance(step.action, TableAction) else ""
        # A step's view is the table after the move, which may already be in the next round.
        round_number = round_before or step.view.round
        not_yet_joined = [""] * (len(names) - len(step.view.scores))
        scores = [*step.view.scores, *not_yet_joined]
        yield [step.number, round_number, player, *_action(step.action), *scores, description]
        round_before = step.view.round


def _action(action: Action | None) -> tuple[object, object]:
    """Return the action's name and details. A lone amount stays a number, so it can be summed."""
    if action is None:
        return "", ""
    name = action.__struct_config__.tag
    details = {key: value for key, value in structs.asdict(action).items() if value not in _BLANK}
    details.pop("colour", None)  # A player's colour is no part of the play.
    if [type(value) for value in details.values()] == [int] and "seat" not in details:
        return name, next(iter(details.values()))
    words = (f"{key} {list(v) if isinstance(v, tuple) else v}" for key, v in details.items())
    return name, ", ".join(words)
