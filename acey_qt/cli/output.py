"""Standard output: JSON for programs, and colour and tables for people."""

import json
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console


def print_json(record: object) -> None:
    print(json.dumps(record, ensure_ascii=False), flush=True)


def rich_console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    class Screen(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with a status that means failure.

    # With markup or emoji on, a player called [b] or :star: would not stay text.
    return Screen(markup=False, emoji=False, highlight=False, stderr=stderr)


def clear(screen: "Console") -> None:
    """With all that could be scrolled back to."""
    if screen.legacy_windows:  # It would print the codes.
        os.system("cls")
    else:
        print("\x1b[H\x1b[2J\x1b[3J", end="")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1) -> None:
    """The first `words` columns go to the left, and the figures after them to the right."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(value)) for value in row))
    rich_console().print(table)
