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

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with a status that means failure.

    # With markup or emoji on, a player called [b] or :star: would not stay text.
    return PipeAwareConsole(markup=False, emoji=False, highlight=False, stderr=stderr)


def clear(console: "Console") -> None:
    """Clear the terminal and its scrollback."""
    if console.legacy_windows:  # The old Windows console would print the escape codes.
        os.system("cls")
    else:
        print("\x1b[H\x1b[2J\x1b[3J", end="")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1) -> None:
    """Print a table whose first `words` columns align left, and whose other columns align right."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(value)) for value in row))
    rich_console().print(table)
