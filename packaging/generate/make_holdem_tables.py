"""Make resources/holdem-tables.bin: the starting hands' shares, and the all-in charts.

The shares are counted on seeded random boards. The charts come from fictitious play: each side
answers the average of the other's earlier answers. It needs numpy.
"""

import zlib
from random import Random

import numpy as np
from msgspec import msgpack

from acey_qt.assets import resource
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.games.holdem.strategy.groups import HOLDINGS
from acey_qt.games.holdem.strategy.starts import (
    CERTAIN,
    DEEPEST_ALL_IN,
    FILE_NAME,
    STEPS_PER_BLIND,
    Tables,
    starts,
)
from acey_qt.model.cards import ALL_CARDS

BOARDS = 30_000
ROUNDS = 300


def count_shares():
    """Return the share of each start against each other, and how many ways they can meet."""
    rng, size = Random(1), len(HOLDINGS)
    won = np.zeros((size, size), np.int16)
    possible = np.zeros((BOARDS, size), np.float32)
    for row in possible:
        board = rng.sample(ALL_CARDS, HOLDEM.board_size)
        value_of, shared = evaluator(board), set(board)
        values = np.array([value_of(*h) + 1 if shared.isdisjoint(h) else 0 for h in HOLDINGS])
        row[:] = values > 0
        # An impossible holding is given a value that is neither above nor below any other.
        as_winner = values.astype(np.int16)
        as_loser = np.where(values, values, np.iinfo(np.int16).max).astype(np.int16)
        won += as_winner[:, None] > as_loser
    wins, meetings = won.astype(float), possible.T @ possible
    cards = np.array([[card in holding for card in ALL_CARDS] for holding in HOLDINGS], float)
    apart = cards @ cards.T == 0
    members = np.eye(len(starts().keys))[[starts().number_of(each) for each in HOLDINGS]]

    def by_start(counts):
        return members.T @ (counts * apart) @ members

    return 0.5 + by_start(wins - wins.T) / by_start(meetings) / 2, by_start(1)


def all_in_chart(shares, ways, rivals, stack):
    """Return how often each hand goes all in first. It assumes that at most one rival calls."""
    *_, own_blind = blinds = [1, 0.5, *[0] * rivals][: rivals + 1]
    callers_blinds = blinds[-2::-1]  # in the order of their turns
    meets = ways / ways.sum(axis=1, keepdims=True)
    all_in, calls = np.ones(len(shares)), np.zeros((rivals, len(shares)))
    for number in range(1, ROUNDS + 1):
        gain, uncalled = np.zeros(len(shares)), np.ones(len(shares))
        for call, blind in zip(calls, callers_blinds, strict=True):
            results = shares * (2 * stack + sum(blinds) - own_blind - blind) - stack
            answer = (meets * (results + blind)) @ all_in > 0
            call += (answer - call) * 2 / (number + 1)
            gain += uncalled * ((meets * results) @ call)
            uncalled *= 1 - meets @ call
        gain += uncalled * (sum(blinds) - own_blind)
        all_in += ((gain > -own_blind) - all_in) * 2 / (number + 2)
    return all_in


def as_bytes(chances):
    return bytes(round(CERTAIN * chance) for chance in chances)


if __name__ == "__main__":
    table = count_shares()
    stacks = [1 + n / STEPS_PER_BLIND for n in range((DEEPEST_ALL_IN - 1) * STEPS_PER_BLIND + 1)]
    charts = [
        [as_bytes(all_in_chart(*table, rivals, stack).round(1)) for stack in stacks]
        for rivals in range(1, HOLDEM.seats[-1])
    ]
    tables = Tables([as_bytes(row) for row in table[0]], charts)
    resource(FILE_NAME).write_bytes(zlib.compress(msgpack.encode(tables), 9))
