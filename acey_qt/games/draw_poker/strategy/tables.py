"""What packaging/generate/train_poker.py has worked out ahead of time."""

import zlib
from functools import cache

from msgspec import Struct, msgpack

from acey_qt.assets import resource

FILE_NAME = "poker-tables.bin"


class Tables(Struct, frozen=True):
    """The chances of the classes of hand, and Expert's trained strategy."""

    # This is the chance of being dealt each class.
    dealt: list[float]
    # `drawn[before][cards][after]` is the chance of ending in class `after` by that draw.
    drawn: list[list[list[float]]]
    # Each situation has one byte for each class and choice: its weight, or 0 if it is untrained.
    expert: dict[int, bytes]


@cache
def tables() -> Tables:
    return msgpack.decode(zlib.decompress(resource(FILE_NAME).read_bytes()), type=Tables)
