"""Standard output: JSON for programs, and colour and tables for people."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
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


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that shows the fraction done, if standard error is a terminal.

    The bar appears at the first call, and is removed at the end.
    """
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.progress import Progress

    bar = Progress(console=rich_console(stderr=True), transient=True)
    task = bar.add_task(title, total=1)

    def show(done: float) -> None:
        bar.start()
        bar.update(task, completed=done)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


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
