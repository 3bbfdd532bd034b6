"""What packaging/generate/train_poker.py has worked out ahead of time."""

import zlib
from functools import cache

from msgspec import Struct, msgpack

from acey_qt.assets import resource

FILE_NAME = "poker-tables.bin"


class Tables(Struct, frozen=True):
    dealt: list[float]  # the chance of each class before the draw
    drawn: list[list[list[float]]]  # by that class and the cards drawn, the chance of each after it
    # By situation: for each class in turn, the weight of each choice. All 0 where it is untrained.
    expert: dict[int, bytes]


@cache
def tables() -> Tables:
    return msgpack.decode(zlib.decompress(resource(FILE_NAME).read_bytes()), type=Tables)
