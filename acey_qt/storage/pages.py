"""Reading rows straight from a damaged database's pages.

SQLite finds a row by way of the header, the schema and a tree, so one bad page can hide thousands
of good ones. This visits every page by itself. The layout is SQLite's documented file format.
"""

from collections.abc import Iterator
from contextlib import suppress
from struct import error as struct_error
from struct import unpack, unpack_from

from acey_qt.storage import header
from acey_qt.storage.header import PAGE

Value = int | float | bytes | None

_TABLE_LEAF, _INDEX_LEAF = 13, 10
_MOST_IN_A_CELL = PAGE - 35
_LEAST_IN_A_CELL = (PAGE - 12) * 32 // 255 - 23
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_NONSENSE = (ValueError, LookupError, struct_error)


class Pages:
    def __init__(self, main: bytes, log: bytes) -> None:
        starts = range(0, len(main), PAGE)
        self._pages = {at // PAGE + 1: main[at : at + PAGE] for at in starts}
        self._pages.update(header.committed_pages(log))
        self.header = self._pages.get(1, b"")[: header.SIZE]
        self._drop_free_pages()

    def rows(self) -> Iterator[tuple[int, list[Value]]]:
        """Of every table: the row id and the values."""
        for page, at in self._cells(_TABLE_LEAF):
            with suppress(*_NONSENSE):
                size, at = _varint(page, at)
                row_id, at = _varint(page, at)
                yield row_id, _values(self._payload(page, at, size))

    def index_entries(self) -> Iterator[list[Value]]:
        for page, at in self._cells(_INDEX_LEAF):
            with suppress(*_NONSENSE):
                size, at = _varint(page, at)
                yield _values(page[at : at + size])

    def _drop_free_pages(self) -> None:
        """They may still hold games that were deleted."""
        trunk = int.from_bytes(self.header[32:36]) if header.is_sound(self.header) else 0
        with suppress(*_NONSENSE):
            while self._pages[trunk][0] == 0:  # Any other first byte is a page in use.
                page = self._pages.pop(trunk)
                trunk, count = unpack_from(">II", page)
                for leaf in unpack_from(f">{count}I", page, 8):
                    self._pages.pop(leaf, None)

    def _cells(self, kind: int) -> Iterator[tuple[bytes, int]]:
        for page in self._pages.values():
            if page[0] == kind:
                with suppress(*_NONSENSE):
                    for at in unpack_from(f">{int.from_bytes(page[3:5])}H", page, 8):
                        yield page, at

    def _payload(self, page: bytes, at: int, size: int) -> bytes:
        if size <= _MOST_IN_A_CELL:
            return page[at : at + size]
        here = _LEAST_IN_A_CELL + (size - _LEAST_IN_A_CELL) % (PAGE - 4)
        here = here if here <= _MOST_IN_A_CELL else _LEAST_IN_A_CELL
        if size > len(self._pages) * PAGE:
            raise ValueError("longer than the file")
        parts, link = [page[at : at + here]], page[at + here : at + here + 4]
        for _ in range(here, size, PAGE - 4):
            overflow = self._pages[int.from_bytes(link)]
            link = overflow[:4]
            parts.append(overflow[4:])
        return b"".join(parts)[:size]


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next thing starts."""
    number = 0
    for index in range(at, at + 8):
        number = number << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return number, index + 1
    whole = (number << 8 | data[at + 8]).to_bytes(8)
    return int.from_bytes(whole, signed=True), at + 9


def _values(payload: bytes) -> list[Value]:
    header_end, at = _varint(payload, 0)
    values: list[Value] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        size = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_SIZES.get(kind, 0)
        data, start = payload[start : start + size], start + size
        if kind >= 12:
            values.append(data)
        elif kind == 7:
            values.append(unpack(">d", data)[0])
        elif size:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append({0: None, 8: 0, 9: 1}[kind])
    if start != len(payload):
        raise ValueError("not a record")
    return values
