"""The 169 starting hands, and what packaging/generate/make_holdem_tables.py knows about them."""

import zlib
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct, msgpack

from acey_qt.assets import resource
from acey_qt.games.holdem.strategy.groups import (
    ANY_HAND,
    HOLDINGS,
    ByGroup,
    Groups,
    best_part,
    weighted_sum,
)
from acey_qt.model.cards import Card

FILE_NAME = "holdem-tables.bin"
CERTAIN = 255  # This byte stands for a chance of 1.
DEEPEST_ALL_IN = 20  # in big blinds
STEPS_PER_BLIND = 2  # The all-in charts are half a big blind apart.

# A raise is mostly called by about this share of hands, so starts are ranked against those.
_CALLERS = 0.4
_PLAYABILITY_WORTH = 0.27  # in chance to win, for a playability of 1


class Tables(Struct, frozen=True):
    """Each `bytes` has one chance for each starting hand, in the order of `Starts`."""

    shares: list[bytes]  # `shares[a][b]` is the share of the pot that a wins against b.
    # `all_ins[rivals - 1][step]` is how often each hand goes all in first, in an equilibrium where
    # the only other choice is to fold. The stack is `1 + step / STEPS_PER_BLIND` big blinds.
    all_ins: list[list[bytes]]


class Start(NamedTuple):
    high: int
    low: int
    suited: bool

    @classmethod
    def of(cls, hand: Sequence[Card]) -> "Start":
        low, high = sorted(card.high_rank for card in hand)
        return cls(high, low, hand[0].suit == hand[1].suit)

    @property
    def playability(self) -> float:
        """How much more of its chance it turns into money than two unrelated cards do.

        Pairs, suited cards and close cards make hands that are strong enough to bet on.
        """
        if self.high == self.low:
            return 0.17
        closeness = {1: 0.07, 2: 0.05, 3: 0.03, 4: 0.01}.get(self.high - self.low, 0)
        return 0.17 * self.suited + closeness + 0.03 * (self.low >= 10)


class Starts(Groups):
    """The groups before the flop."""

    def __init__(self) -> None:
        super().__init__(map(Start.of, HOLDINGS))
        self.playability = [Start.of(hand).playability for hand in self.examples]
        self.dealt = self.weights(ANY_HAND)

    def chances(self, rival: ByGroup) -> ByGroup:
        return [weighted_sum(row, rival) / CERTAIN for row in _tables().shares]

    @cached_property
    def scores(self) -> ByGroup:
        """These put the hands in the order in which they are worth playing."""
        callers = best_part(self.plain_chances, self.dealt, _CALLERS)
        chances = self.chances([a * b / _CALLERS for a, b in zip(callers, self.dealt, strict=True)])
        return [
            chance + _PLAYABILITY_WORTH * bonus
            for chance, bonus in zip(chances, self.playability, strict=True)
        ]

    def best(self, share: float) -> ByGroup:
        """Return how much of each group is in this share of the best starting hands."""
        return best_part(self.scores, self.dealt, share)

    def all_ins(self, rivals: int, blinds: float) -> ByGroup:
        """Return how often each hand goes all in first, with a stack of this many big blinds."""
        charts = _tables().all_ins[min(rivals, len(_tables().all_ins)) - 1]
        step = round((min(DEEPEST_ALL_IN, max(1, blinds)) - 1) * STEPS_PER_BLIND)
        return [byte / CERTAIN for byte in charts[step]]


@cache
def starts() -> Starts:
    return Starts()


@cache
def _tables() -> Tables:
    return msgpack.decode(zlib.decompress(resource(FILE_NAME).read_bytes()), type=Tables)
