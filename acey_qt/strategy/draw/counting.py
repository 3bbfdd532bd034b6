"""Counting every draw to a hand, without listing the draws.

Apart from flushes, a hand's strength depends on its ranks alone. So the 2.6 million draws to the
32 holds collapse into 20,814 multisets of ranks, each weighted by the ways to pick its suits. The
few draws of one suit then add the difference that a flush makes.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from operator import mul
from typing import NamedTuple

from acey_qt.model.cards import SUITS, Card
from acey_qt.model.draw.rules import HAND_SIZE
from acey_qt.model.hands import Strength, rank_ranks

# A multiset of ranks is one number with a base-5 digit for each rank, so that adding joins two.
_DIGIT = {rank: 5 ** (rank - 2) for rank in range(2, 15)}


class Ladder(NamedTuple):
    """The 7,462 strengths, weakest first, and where each multiset of five ranks stands."""

    strengths: list[Strength]
    deals: list[int]  # how many of the 2,598,960 hands have each strength
    plain: dict[int, int]
    suited: dict[int, int]


@cache
def ladder() -> Ladder:
    found = []
    for ranks in combinations_with_replacement(_DIGIT, HAND_SIZE):
        key, ways = 0, 1
        for rank in set(ranks):
            key += _DIGIT[rank] * ranks.count(rank)
            ways *= comb(4, ranks.count(rank))
        if ways == 4**HAND_SIZE:  # Five different ranks can also be of one suit.
            found.append((rank_ranks(ranks, True), 4, key, True))
            ways -= 4
        if ways:
            found.append((rank_ranks(ranks, False), ways, key, False))
    found.sort()
    return Ladder(
        strengths=[strength for strength, *_ in found],
        deals=[ways for _, ways, *_ in found],
        plain={key: rung for rung, (*_, key, suited) in enumerate(found) if not suited},
        suited={key: rung for rung, (*_, key, suited) in enumerate(found) if suited},
    )


class Scores(NamedTuple):
    """A number for every hand, by its multiset of ranks."""

    plain: dict[int, int]
    flush_bonus: dict[int, int]  # what being of one suit adds

    @classmethod
    def by_rung(cls, scores: Sequence[int]) -> "Scores":
        plain = {key: scores[rung] for key, rung in ladder().plain.items()}
        return cls(plain, {key: scores[rung] - plain[key] for key, rung in ladder().suited.items()})


class Draws:
    """All that can be drawn from these unseen cards."""

    def __init__(self, unseen: Collection[Card]) -> None:
        self._keys: list[list[int]] = [[0], *([] for _ in range(HAND_SIZE))]  # by cards drawn
        self._ways: list[list[int]] = [[1], *([] for _ in range(HAND_SIZE))]
        for rank, count in Counter(card.high_rank for card in unseen).items():
            # Largest first, so that each size grows from lists without this rank.
            for size in range(HAND_SIZE, 0, -1):
                for taken in range(1, min(count, size) + 1):
                    digits, picks = taken * _DIGIT[rank], comb(count, taken)
                    self._keys[size] += [key + digits for key in self._keys[size - taken]]
                    self._ways[size] += [ways * picks for ways in self._ways[size - taken]]
        self._suited_keys = {suit: [[0], *([] for _ in range(HAND_SIZE))] for suit in SUITS}
        for card in unseen:
            keys, digit = self._suited_keys[card.suit], _DIGIT[card.high_rank]
            for size in range(HAND_SIZE, 0, -1):
                keys[size] += [key + digit for key in keys[size - 1]]

    def total(self, keep: Sequence[Card], scores: Scores) -> int:
        """The sum of the scores of every hand that keeping these cards can end in."""
        plain, flush_bonus = scores
        size = HAND_SIZE - len(keep)
        held = sum(_DIGIT[card.high_rank] for card in keep)
        total: int = sum(map(mul, self._ways[size], [plain[held + k] for k in self._keys[size]]))
        for suit, keys in self._suited_keys.items():
            if all(card.suit == suit for card in keep):
                total += sum([flush_bonus[held + key] for key in keys[size]])
        return total
