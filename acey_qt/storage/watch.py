"""Noticing that the main file and its log have stopped belonging together.

SQLite does not, and would write to a deleted file, or lay the old log over a new one.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from acey_qt.storage import files, header

Change = Literal["deleted", "replaced", "overwritten", "garbled", "log deleted", "unsure"]

_READ_OR_CREATE = os.O_RDONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Watch:
    """Close this after the connection: closing any handle drops the process's locks on the file."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path, files.log_of(path)
        self._file = os.fdopen(os.open(path, _READ_OR_CREATE, 0o644), "rb", buffering=0)
        self._identity = os.fstat(self._file.fileno())
        self._sides: dict[Path, os.stat_result] = {}
        self.header = self._read_header()

    def note(self) -> None:
        """The files have just been used, so whatever they are now is right."""
        self.header = self._read_header()
        self._sides = {side: now for side in files.side_files(self._path) if (now := _stat(side))}

    def change(self) -> Change | None:
        if not (now := _stat(self._path)):
            return "deleted"
        if not os.path.samestat(self._identity, now):
            return "replaced"
        start = self._read_header()
        restamped = header.stamp_in(start) != header.stamp_in(self.header)
        if restamped and not header.is_sound(start):
            return "garbled"
        if restamped and self.has_another_files_log():
            return "overwritten"
        if not (before := self._sides.get(self._log)):
            return None
        if not ((log := _stat(self._log)) and os.path.samestat(before, log)):
            return "unsure" if restamped else "log deleted"
        # Most likely another copy of the program has emptied the log into the main file.
        return "unsure" if restamped or log.st_size < before.st_size else None

    def has_another_files_log(self) -> bool:
        start = self._read_header()
        foreign = header.is_another_files(files.read_log(self._path), start)
        return foreign and start == self._read_header()  # Or it was in use as we looked.

    def remove_side_files(self) -> None:
        """Only the old file's own: another copy of the program may have made new ones."""
        for side, identity in self._sides.items():
            with suppress(OSError):
                if os.path.samestat(identity, side.stat()):
                    side.unlink()

    def close(self) -> None:
        self._file.close()

    def _read_header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(header.SIZE)


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
