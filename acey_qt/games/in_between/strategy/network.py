"""A small neural network that estimates a player's chance of finishing first.

Its hidden layers use ReLU and its one output a sigmoid. packaging/generate/train_in_between.py
trains it and writes its weights to `FILE_NAME`.
"""

from collections.abc import Sequence
from functools import cache
from math import dist, hypot, tanh

from msgspec import msgpack

from acey_qt.assets import resource

FILE_NAME = "in-between-network.bin"

Layer = list[tuple[tuple[float, ...], float]]  # Each unit has its weights and its bias.


def first_place_chance(inputs: Sequence[float]) -> float:
    """Return the network's estimate for the numbers that `position.inputs` gives."""
    *hidden, [(last_weights, last_offset)] = _layers()
    inputs = tuple(inputs)  # Otherwise `dist` would copy the inputs for each unit.
    # Python 3.11 has no quick dot product, but it has `dist`: 2 a·b = |a|² + |b|² − |a − b|².
    for layer in hidden:
        squared_length = hypot(*inputs) ** 2
        doubled_sums = [
            squared_length + offset - dist(inputs, weights) ** 2 for weights, offset in layer
        ]
        inputs = tuple([each / 2 if each > 0 else 0.0 for each in doubled_sums])
    log_odds = (hypot(*inputs) ** 2 + last_offset - dist(inputs, last_weights) ** 2) / 2
    return (1 + tanh(log_odds / 2)) / 2  # This is the sigmoid, in a form that cannot overflow.


@cache
def _layers() -> list[Layer]:
    """Return the layers, with each bias replaced by the offset `2 * bias + |weights|²`."""
    stored = msgpack.decode(resource(FILE_NAME).read_bytes(), type=list[Layer])
    return [
        [(weights, hypot(*weights) ** 2 + 2 * bias) for weights, bias in layer] for layer in stored
    ]
