"""Best play when cards are swapped one by one, and each new card is seen before the next swap.

To be quick, the search forgets which cards were drawn and thrown away again, and every suit but one
that might yet make a flush. So its figures are close, and exact only for the last swap.

A multiset of ranks is one base-5 number, as in `counting`. A rank's "digit" is its place value, so
`ranks // digit % 5` counts its cards, and adding the digit adds a card. A `Chase` says which of the
cards held are of the suit that might make a flush. A "share" is the chance to win, plus half the
chance to tie.
"""

from collections.abc import Collection, Sequence
from functools import cache
from operator import mul
from statistics import fmean

from acey_qt.games.common.five_card.counting import DIGIT, Scores, ladder
from acey_qt.games.common.five_card.holds import share_in
from acey_qt.model.cards import SUITS, Card, Suit
from acey_qt.model.hands import HAND_SIZE

Chase = tuple[Suit, int]  # This is a suit, and the multiset of the ranks held in that suit.

# The index is the number of swaps left. With fewer cards of a suit, a flush is not considered.
_WORTH_CHASING = (HAND_SIZE, 4, 3, 3, 3)


@cache
def _digits(ranks: int) -> list[int]:
    """Return the digit of each different rank in the multiset."""
    return [digit for digit in DIGIT.values() if ranks // digit % 5]


def _multiset(cards: Collection[Card], suit: Suit | None = None) -> int:
    return sum([DIGIT[card.high_rank] for card in cards if suit in (None, card.suit)])


def _flush_share(scores: Sequence[int], ranks: int) -> float:
    return share_in(scores[ladder().suited[ranks]])


class Lookahead:
    """Searches the swaps that are left for the best expected share of a win, from 0 to 1."""

    def __init__(
        self, hand: Sequence[Card], unseen: Collection[Card], scores: Scores, swaps_left: int
    ) -> None:
        self._hand = hand
        self._unseen = unseen
        self._swaps_left = swaps_left
        self._scores = scores.by_rung
        self._dealt = _multiset(hand)
        in_deck = _multiset(unseen)
        self._in_deck = {digit: in_deck // digit % 5 for digit in DIGIT.values()}
        self._unseen_digits = {suit: set(_digits(_multiset(unseen, suit))) for suit in SUITS}
        # The caches belong to this instance, because the results depend on its hand and deck.
        self._best = cache(self._find_best)
        self._drawing = cache(self._find_drawing)
        self._best_chasing = cache(self._find_best_chasing)
        self._drawing_chasing = cache(self._find_drawing_chasing)
        self._ways = cache(self._find_ways)

    def after_swapping(self, place: int) -> float:
        """Return the share for swapping the card at that place, and playing best afterwards."""
        kept = [card for other, card in enumerate(self._hand, 1) if other != place]
        return fmean([self._with_real_suits([*kept, new]) for new in self._unseen])

    def _with_real_suits(self, hand: Sequence[Card]) -> float:
        """Return the share of the hand after the first swap, when every card's suit is known."""
        ranks = _multiset(hand)
        swaps = self._swaps_left - 1
        suits = [card.suit for card in hand]
        chasing = [
            self._best_chasing(ranks, (suit, _multiset(hand, suit)), swaps)
            for suit in SUITS
            if suits.count(suit) >= _WORTH_CHASING[swaps]
        ]
        return max(chasing) if chasing else self._best(ranks, swaps)

    def _find_best(self, ranks: int, swaps: int) -> float:
        """Return the share of five cards that have no hope of a flush."""
        if not swaps:
            return share_in(self._scores[ladder().plain[ranks]])
        if (kept := self._best(ranks, 0)) == 1:
            return kept
        return max(kept, *[self._drawing(ranks - digit, swaps) for digit in _digits(ranks)])

    def _find_drawing(self, four: int, swaps: int) -> float:
        """Return the share of drawing to four cards that have no hope of a flush."""
        digits, ways = self._ways(four)
        return self._mean([self._best(four + digit, swaps - 1) for digit in digits], ways, swaps)

    def _find_best_chasing(self, ranks: int, chase: Chase, swaps: int) -> float:
        """Return the share of five cards that may yet make a flush."""
        suit, suited = chase
        held = len(_digits(suited))
        best = self._best(ranks, swaps)
        if held == HAND_SIZE:
            best = max(best, _flush_share(self._scores, ranks))
        if not swaps or best == 1:
            return best
        for digit in _digits(ranks - suited):
            best = max(best, self._drawing_chasing(ranks - digit, chase, swaps))
        for digit in _digits(suited) if held > _WORTH_CHASING[swaps] else ():
            best = max(best, self._drawing_chasing(ranks - digit, (suit, suited - digit), swaps))
        return best

    def _find_drawing_chasing(self, four: int, chase: Chase, swaps: int) -> float:
        """Return the share of drawing to four cards that may yet make a flush."""
        suit, suited = chase
        left = swaps - 1
        digits, ways = self._ways(four)
        held = _digits(suited)
        if len(held) >= _WORTH_CHASING[left]:
            misses = [self._best_chasing(four + digit, chase, left) for digit in digits]
        else:
            misses = [self._best(four + digit, left) for digit in digits]
        # `misses` takes every drawn card to be of another suit. `gain` corrects that for the one
        # card of each rank that is of the chased suit.
        gain = 0.0
        for digit, miss in zip(digits, misses, strict=True):
            if digit in self._unseen_digits[suit] and digit not in held:
                if left:
                    gain += self._best_chasing(four + digit, (suit, suited + digit), left) - miss
                else:
                    gain += _flush_share(self._scores, four + digit) - miss
        return self._mean(misses, ways, swaps, gain)

    def _find_ways(self, four: int) -> tuple[list[int], list[int]]:
        """Return the digits of the ranks that can be drawn, and how many cards each has left."""
        counts = dict(self._in_deck)
        for digit in _digits(four):  # Any held beyond those dealt have come out of the deck.
            counts[digit] -= max(0, four // digit % 5 - self._dealt // digit % 5)
        digits = [digit for digit, count in counts.items() if count > 0]
        return digits, [counts[digit] for digit in digits]

    def _mean(
        self, shares: Sequence[float], ways: Sequence[int], swaps: int, gain: float = 0
    ) -> float:
        """Return the mean of the shares, weighted by `ways`.

        `ways` also counts cards that were drawn and thrown away again. Those are assumed to have
        been the least useful, and are taken out.
        """
        size = len(self._unseen) - (self._swaps_left - swaps)
        total: float = sum(map(mul, shares, ways), gain)
        return (total - (sum(ways) - size) * min(shares)) / size
