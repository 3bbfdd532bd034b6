"""The chance of one hand against the rivals' ranges, found by dealing out the rest many times."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.games.holdem.strategy.groups import HOLDINGS
from acey_qt.games.holdem.strategy.spot import Spot
from acey_qt.model.cards import ALL_CARDS, Card

# A rival is left out of a deal after this many hands that use a card already dealt.
_TRIES = 20
_BOARD_SIZE = HOLDEM.board_size
# A set of cards is a number with a bit for each card, which is quicker than a Python set.
_BITS = {card: 1 << index for index, card in enumerate(ALL_CARDS)}
_HOLDINGS = [(cards, sum(map(_BITS.__getitem__, cards))) for cards in HOLDINGS]


class Showdown(NamedTuple):
    """One way that the hand could end if nobody folded."""

    own: int  # the value of the player's hand
    values: dict[int, int]  # the value of each rival's hand, by seat
    places: dict[int, float]  # the share of each rival's range that looks better than their hand

    def share(self, rivals: Sequence[int]) -> float:
        """Return the player's share of the pot against these rivals."""
        values = [self.values[seat] for seat in rivals if seat in self.values]
        return 0 if values and max(values) > self.own else 1 / (1 + values.count(self.own))


class Estimate:
    """A seeded sample of showdowns, so that the same decision always gets the same figures."""

    def __init__(self, spot: Spot, hand: Sequence[Card], deals: int) -> None:
        self._random, self._board, self._hand = Random(0).random, spot.board, hand
        self._known = known = sum(_BITS[card] for card in (*hand, *spot.board))
        promise = spot.groups.by_holding(spot.groups.plain_chances)
        possible = (index for index, (_, bits) in enumerate(_HOLDINGS) if not known & bits)
        order = sorted(possible, key=promise.__getitem__, reverse=True)
        self._holdings = [_HOLDINGS[index] for index in order]
        self._running = {
            seat: list(accumulate(map(spot.ranges[seat].__getitem__, order)))
            for seat in spot.rivals
        }
        self._showdowns = [self._deal((number + 0.5) / deals) for number in range(deals)]

    def chance(self, rivals: Sequence[int]) -> float:
        return sum(each.share(rivals) for each in self._showdowns) / len(self._showdowns)

    def outcomes(self, calling: Mapping[int, float]) -> list[tuple[list[int], float]]:
        """Return who calls in each deal, and the player's share against them.

        Each rival calls with this share of their range, from the best hands down.
        """
        found = []
        for each in self._showdowns:
            callers = [seat for seat, place in each.places.items() if place < calling[seat]]
            found.append((callers, each.share(callers)))
        return found

    def _deal(self, first_place: float) -> Showdown:
        """The first rival's hands are spread evenly over the range, which narrows the error."""
        dealt, hands, places, place = self._known, {}, {}, first_place
        random, holdings = self._random, self._holdings
        for seat, running in self._running.items():
            for _ in range(_TRIES):
                cards, bits = holdings[bisect_right(running, place * running[-1])]
                tried, place = place, random()
                if not dealt & bits:
                    dealt |= bits
                    hands[seat], places[seat] = cards, tried
                    break
        board = list(self._board)
        while len(board) < _BOARD_SIZE:
            index = int(random() * len(ALL_CARDS))
            if not dealt >> index & 1:
                dealt |= 1 << index
                board.append(ALL_CARDS[index])
        value_of = evaluator(board)
        values = {seat: value_of(first, second) for seat, (first, second) in hands.items()}
        return Showdown(value_of(*self._hand), values, places)
