"""Counting every draw to a hand, without listing the draws.

Apart from flushes, a hand's strength depends on its ranks alone. So the 2.6 million draws to the
32 holds collapse into 20,814 multisets of ranks, each weighted by the ways to pick its suits. The
few draws of one suit then add the difference that a flush makes.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from operator import itemgetter, mul
from typing import NamedTuple

from acey_qt.model.cards import SUITS, Card
from acey_qt.model.hands import HAND_SIZE, Strength, rank_ranks

# A multiset of ranks is one base-5 number, in which each digit counts the cards of one rank. The
# sum of two such numbers holds the cards of both. This table gives each rank's place value.
DIGIT = {rank: 5 ** (rank - 2) for rank in range(2, 15)}


class Ladder(NamedTuple):
    """The 7,462 strengths of poker hands, weakest first. An index into them is called a rung."""

    strengths: list[Strength]
    deals: list[int]  # This is how many of the 2,598,960 hands have each strength.
    plain: dict[int, int]  # This is the rung of each multiset of five ranks in mixed suits.
    suited: dict[int, int]  # This is the rung of each multiset of five ranks in one suit.


@cache
def ladder() -> Ladder:
    found = []
    for ranks in combinations_with_replacement(DIGIT, HAND_SIZE):
        key, ways = 0, 1
        for rank in set(ranks):
            key += DIGIT[rank] * ranks.count(rank)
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
    """A score for every strength of hand."""

    by_rung: Sequence[int]
    flush_bonus: dict[int, int]  # This is what being of one suit adds to each multiset's score.

    @classmethod
    def of(cls, by_rung: Sequence[int]) -> "Scores":
        _, _, plain, suited = ladder()
        return cls(by_rung, {key: by_rung[suited[key]] - by_rung[plain[key]] for key in suited})


def _for_each_multiset(
    start: int, take: Callable[[list[int], int, int], list[int]]
) -> list[list[int]]:
    """Return a value for every multiset of ranks, by its size and always in the same order.

    `take(values, rank, copies)` gives the values after adding that many copies of a rank.
    """
    values: list[list[int]] = [[start], *([] for _ in range(HAND_SIZE))]
    for rank in DIGIT:
        # The largest size comes first, so that each grows from lists that lack this rank.
        for size in range(HAND_SIZE, 0, -1):
            for copies in range(1, min(len(SUITS), size) + 1):
                values[size] += take(values[size - copies], rank, copies)
    return values


@cache
def _multisets() -> list[list[int]]:
    return _for_each_multiset(
        0, lambda keys, rank, copies: [k + copies * DIGIT[rank] for k in keys]
    )


@cache
def _picker(kept: tuple[int, ...]) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Return a function that picks the score of these ranks with each possible draw to them."""
    held = sum(DIGIT[rank] for rank in kept)
    plain = ladder().plain
    # Five of one rank cannot be drawn, so any rung will do for it.
    rungs = [plain.get(held + key, 0) for key in _multisets()[HAND_SIZE - len(kept)]]
    return itemgetter(*rungs, 0)  # The extra index makes the result a tuple even for one rung.


class Draws:
    """Every possible draw from a set of unseen cards."""

    def __init__(self, unseen: Collection[Card]) -> None:
        counts = Counter(card.high_rank for card in unseen)

        def take(ways: list[int], rank: int, copies: int) -> list[int]:
            picks = comb(counts[rank], copies)
            return [each * picks for each in ways]

        self._ways = _for_each_multiset(1, take)
        self._suited_keys = {suit: [[0], *([] for _ in range(HAND_SIZE))] for suit in SUITS}
        for card in unseen:
            keys = self._suited_keys[card.suit]
            digit = DIGIT[card.high_rank]
            for size in range(HAND_SIZE, 0, -1):
                keys[size] += [key + digit for key in keys[size - 1]]

    def total(self, keep: Sequence[Card], scores: Scores) -> int:
        """Return the sum of the scores of every hand that keeping these cards can end in."""
        size = HAND_SIZE - len(keep)
        ranks = tuple(sorted(card.high_rank for card in keep))
        total: int = sum(map(mul, self._ways[size], _picker(ranks)(scores.by_rung)))
        # A flush is possible only if the kept cards are of one suit, or if none is kept.
        suits = {card.suit for card in keep} or SUITS
        if len(suits) == 1 or not keep:
            held = sum(DIGIT[rank] for rank in ranks)
            bonus = scores.flush_bonus
            for suit in suits:
                total += sum([bonus[held + key] for key in self._suited_keys[suit][size]])
        return total
