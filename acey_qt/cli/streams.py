"""The standard streams: their encodings, and what to do when one fails."""

import codecs
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_ASCII_FOR = dict(zip("♠♥♦♣−–“”’", 'shdc--""\'', strict=True)) | {"±": "+-", "…": "..."}


class _WindowsPipe(io.FileIO):
    """A pipe that raises BrokenPipeError once its reader has gone, where Windows gives EINVAL."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno != errno.EINVAL:
                raise
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error


def prepare_streams() -> None:
    codecs.register_error("ascii-fallback", _replace_with_ascii)
    own_output = sys.stdout and sys.stdout is sys.__stdout__
    if os.name == "nt" and own_output and stat.S_ISFIFO(os.fstat(1).st_mode):
        pipe = io.BufferedWriter(_WindowsPipe(1, "w", closefd=False))
        sys.stdout = io.TextIOWrapper(pipe, "utf-8")
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # A windowed Windows build has none.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Pipes carry UTF-8 on every system; a terminal keeps its own encoding.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(
                encoding=encoding, errors="ascii-fallback" if mode == "w" else "replace"
            )


def complain(problem: str) -> None:
    """Print a problem on standard error, unless that has failed too, as after a hang-up."""
    try:
        print(f"acey-qt: {problem}", file=sys.stderr, flush=True)
    except OSError:
        give_up_on(sys.stderr)


def give_up_on(stream: TextIO) -> None:
    """Point a failed stream at the null device, so that Python's last flush does not fail."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _replace_with_ascii(error: UnicodeError) -> tuple[str, int]:
    """Replace characters that the terminal lacks with ASCII, so that Q♠ is written as Qs."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_ASCII_FOR.get(character, "?") for character in lacking), error.end
