"""What packaging/generate/train_poker.py has worked out ahead of time."""

import zlib
from functools import cache

from msgspec import Struct, msgpack

from acey_qt.assets import resource

FILE_NAME = "poker-tables.bin"


class Tables(Struct, frozen=True):
    """The chances of the classes of hand (see `classes`), and the strategy of the level Expert."""

    # This is the chance of being dealt each class.
    dealt: list[float]
    # `drawn[before][cards][after]` is the chance of ending in class `after` by that draw.
    drawn: list[list[list[float]]]
    # The key is from `situation.situation`. The byte at `hand_class * CHOICES + choice` is that
    # choice's weight. All of a class's weights are 0 if it is untrained.
    expert: dict[int, bytes]


@cache
def tables() -> Tables:
    return msgpack.decode(zlib.decompress(resource(FILE_NAME).read_bytes()), type=Tables)
