"""Ranges, and the groups of two-card hands that play alike.

A range has a weight for each of the 1,326 holdings: how likely a player is to hold those cards.
The strategy decides for a whole group at once, because there are only 100 to 300 groups.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from operator import mul

from acey_qt.games.holdem.strategy.evaluator import OWN_CARDS
from acey_qt.model.cards import ALL_CARDS, Card

HOLDINGS = list(combinations(ALL_CARDS, OWN_CARDS))
_INDEXES = {holding: index for index, holding in enumerate(HOLDINGS)}

Range = list[float]  # The index is that of `HOLDINGS`, and the weights add up to 1.
ByGroup = list[float]  # The index is a group's number.

ANY_HAND: Range = [1 / len(HOLDINGS)] * len(HOLDINGS)


class Groups:
    """A division of the holdings into groups. A subclass compares the groups with each other."""

    def __init__(self, keys: Iterable[Hashable]) -> None:
        """`keys` has one entry for each holding: None if it is impossible, or its group's key."""
        members: dict[Hashable, list[int]] = {}
        for index, key in enumerate(keys):
            members.setdefault(key, []).append(index)
        members.pop(None, None)
        self.keys = list(members)
        self._members = list(members.values())
        self.examples = [HOLDINGS[indexes[0]] for indexes in self._members]
        self._numbers = [len(members)] * len(HOLDINGS)  # An impossible holding is past the end.
        for number, indexes in enumerate(self._members):
            for index in indexes:
                self._numbers[index] = number

    def chances(self, rival: ByGroup) -> ByGroup:
        """Return each group's share of the pot at a showdown against one rival of these weights."""
        raise NotImplementedError

    @cached_property
    def plain_chances(self) -> ByGroup:
        """The chances against a random hand."""
        return self.chances(self.weights(ANY_HAND))

    def number_of(self, hand: Sequence[Card]) -> int:
        first, second = hand
        holding = (first, second) if (first, second) in _INDEXES else (second, first)
        return self._numbers[_INDEXES[holding]]

    def weights(self, held: Range) -> ByGroup:
        """Return how much of the range is in each group. The weights add up to 1."""
        return normalised([sum(map(held.__getitem__, indexes)) for indexes in self._members])

    def by_holding(self, figures: ByGroup) -> list[float]:
        """Give each holding its group's figure, and an impossible holding 0."""
        return list(map([*figures, 0.0].__getitem__, self._numbers))

    def narrowed(self, held: Range, likelihoods: ByGroup) -> Range:
        """Apply Bayes' rule to a range, given how likely each group is to make a move."""
        return normalised(list(map(mul, held, self.by_holding(likelihoods))))


def normalised(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def weighted_sum(figures: Iterable[float], weights: Iterable[float]) -> float:
    total: float = sum(map(mul, figures, weights))
    return total


def best_part(scores: Sequence[float], weights: ByGroup, amount: float) -> ByGroup:
    """Return how much of each group is among the best by score, up to this amount of weight."""
    parts = [0.0] * len(scores)
    for group in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        if amount <= weights[group]:
            parts[group] = amount / weights[group] if amount > 0 else 0
            break
        parts[group] = 1
        amount -= weights[group]
    return parts
