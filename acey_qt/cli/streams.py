"""The standard streams: their encodings, and what to do when one fails."""

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

_PLAINER = dict(zip("♠♥♦♣−–±“”’", [*"shdc--", "+-", *'""\''], strict=True)) | {"…": "..."}


def prepare_streams() -> None:
    codecs.register_error("plainer", _plainer)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # A windowed Windows build has none.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Pipes carry UTF-8 on every system; a terminal keeps its own encoding.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="plainer" if mode == "w" else "replace")


def complain(problem: str) -> None:
    """On standard error, if that still works: a terminal may have hung up."""
    try:
        print(f"acey-qt: {problem}", file=sys.stderr, flush=True)
    except OSError:
        give_up_on(sys.stderr)


def give_up_on(stream: TextIO) -> None:
    """Or Python's last flush would complain of it again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Q♠ is Qs where the terminal has no suits."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINER.get(character, "?") for character in lacking), error.end
