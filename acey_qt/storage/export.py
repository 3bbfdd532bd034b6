"""A game's moves as CSV, for a spreadsheet."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import structs

from acey_qt.language import tr
from acey_qt.model.game import Action, Game, Step
from acey_qt.narration import tell_all


def write_csv(path: Path, game: Game, steps: Sequence[Step]) -> None:
    # Without the byte order mark, Excel misreads suits and accents.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([_cell(value) for value in row] for row in _rows(game, steps))


def _rows(game: Game, steps: Sequence[Step]) -> Iterator[list[object]]:
    names = game.names
    headings = [tr("Move"), tr("Round"), tr("Player"), tr("Action"), tr("Detail")]
    yield [*headings, *names.values(), tr("What happened")]
    played_in = steps[0].view.round
    for step in steps:
        story = " ".join(line.text for line in tell_all(step.events, names))
        player = names[step.seat] if step.seat else ""
        yield [step.number, played_in, player, *_action(step.action), *step.view.scores, story]
        played_in = step.view.round


def _action(action: Action | None) -> tuple[str, object]:
    """Its name, and its details: a lone amount stays a number, so that it can be summed."""
    if action is None:
        return "", ""
    details = {key: value for key, value in structs.asdict(action).items() if value is not None}
    if [type(value) for value in details.values()] == [int]:
        return type(action).__name__, next(iter(details.values()))
    words = (f"{key} {list(v) if isinstance(v, tuple) else v}" for key, v in details.items())
    return type(action).__name__, ", ".join(words)


def _cell(value: object) -> object:
    """An apostrophe stops a spreadsheet from reading text as a formula, a number or a truth."""
    if not isinstance(value, str) or not value:
        return value
    return value if value[0].isalpha() and value.lower() not in ("true", "false") else f"'{value}"
