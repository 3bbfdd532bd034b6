"""A game's moves, a ledger or a season as CSV, for a spreadsheet."""

import csv
import time
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from io import StringIO
from pathlib import Path
from typing import Final

from msgspec import structs

from acey_qt.games import GAMES
from acey_qt.games.common.api.words import Words
from acey_qt.model.ledger import Ledger, season_of
from acey_qt.model.player import name_key
from acey_qt.model.steps import Action, Step, TableAction, View
from acey_qt.storage.cells import cell
from acey_qt.storage.files import draft_of

_BLANK = (None, ())


def csv_of(words: Words[View], steps: Iterable[Step[View]], separator: str = ",") -> bytes:
    return _csv(_rows(words, steps), separator)


def ledger_csv(ledger: Ledger, separator: str = ",") -> bytes:
    """Return a row for each person, with a column for each counted game, and then the payments."""
    titles = [
        f"Game {ledger.games.index(each) + 1}: {GAMES[each.key].game.title}"
        for each in ledger.counted
    ]
    rows: list[list[object]] = [["Person", *titles, "Total"]]
    for key, total in ledger.totals.items():
        results = [_dollars(game.results.get(key)) for game in ledger.counted]
        rows.append([ledger.names[key], *results, _dollars(total)])
    rows += [[], ["From", "To", "Amount"]]
    rows += [[payer, payee, _dollars(cents)] for payer, payee, cents in ledger.payments()]
    return _csv(rows, separator)


def season_csv(ledgers: Sequence[Ledger], separator: str = ",") -> bytes:
    """Return a row for each person, with their figures and then a column for each evening."""
    days = [time.strftime("%Y-%m-%d", time.localtime(each.evening.began)) for each in ledgers]
    titles = [f"{each.evening.name} ({day})" for each, day in zip(ledgers, days, strict=True)]
    rows: list[list[object]] = [["Person", "Evenings", "Won", "Total", "Best night", *titles]]
    for line in season_of(ledgers):
        nights = (each.totals.get(name_key(line.name)) for each in ledgers)
        sums = map(_dollars, (line.total, line.best, *nights))
        rows.append([line.name, line.evenings, line.won, *sums])
    return _csv(rows, separator)


def _csv(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    def written(value: object) -> object:
        # Semicolons are for the countries whose decimal mark is a comma.
        needs_comma = separator == ";" and isinstance(value, Decimal)
        return str(value).replace(".", ",") if needs_comma else cell(value)

    # LibreOffice may split at commas as well, which would make a formula of the name "Bo,=1+1".
    quoting: Final = csv.QUOTE_MINIMAL if separator == "," else csv.QUOTE_NONNUMERIC
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows(map(written, row) for row in rows)
    # Without the byte order mark, Excel misreads suits and accents.
    return text.getvalue().encode("utf-8-sig")


def _dollars(cents: int | None) -> Decimal | str:
    return "" if cents is None else Decimal(cents).scaleb(-2)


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
