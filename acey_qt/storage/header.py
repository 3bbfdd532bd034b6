"""What a database's first hundred bytes say, and the pages in its log, read without SQLite."""

from collections.abc import Iterator
from random import getrandbits
from sqlite3 import Connection
from struct import unpack_from

SIZE = 100
PAGE = 4096  # SQLite's default, which Acey never changes
_LOG_HEADER, _FRAME_HEADER = 32, 24
_STAMP_HALF = 0x7FFF


def is_sound(header: bytes) -> bool:
    """Whether the bytes that never vary are right, so that the others can be believed."""
    return (
        header.startswith(b"SQLite format 3\0")
        and header[18:20] in (b"\1\1", b"\2\2")
        and header[21:24] == bytes([64, 32, 32])
        and header[72:92] == bytes(20)
    )


def format_in(header: bytes) -> int:
    return int.from_bytes(header[60:64], signed=True) if is_sound(header) else 0


def stamp_in(header: bytes) -> int:
    return int.from_bytes(header[68:72])


def stamp_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def stamp(connection: Connection, previous: int | None = None) -> None:
    """Each write leaves a number in the header: half of the last one, and a new random half."""
    previous = stamp_of(connection) if previous is None else previous
    new = (previous & _STAMP_HALF) << 16 | getrandbits(15) | 1
    connection.execute(f"PRAGMA application_id = {new}")


def committed_pages(log: bytes) -> Iterator[tuple[int, bytes]]:
    """Oldest first, each with its number."""
    salt, frame, pending = log[16:24], _FRAME_HEADER + PAGE, []
    for at in range(_LOG_HEADER, len(log) - frame + 1, frame):
        number, commits, own_salt = unpack_from(">II8s", log, at)
        if own_salt != salt:
            return  # It is left from before the log was last begun again.
        pending.append((number, log[at + _FRAME_HEADER : at + frame]))
        if commits:
            yield from pending
            pending = []


def is_another_files(log: bytes, header: bytes) -> bool:
    """A log either begins just after its main file's stamp, or has reached it."""
    own, logged = stamp_in(header), [stamp_in(page) for n, page in committed_pages(log) if n == 1]
    return bool(logged) and own not in logged and logged[0] >> 16 != own & _STAMP_HALF
