"""The chance to win against the rivals' ranges, found by dealing out the hand many times."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.games.holdem.strategy.ranges import RangeReader
from acey_qt.games.holdem.strategy.ranking import HOLDINGS, ranking
from acey_qt.model.cards import ALL_CARDS, Card

_BOARD_SIZE = HOLDEM.board_size
_TRIES = 10  # A rival is left out of a deal after this many hands that use a card already dealt.


class Estimate(NamedTuple):
    """What is expected from a call or a check, and from one size of raise."""

    chance: float  # the share of the pot against the rivals who match the present bet
    chance_after_raise: float  # It counts a pot that everyone gives up as won.
    called: float  # the chance that the raise is called
    gain: float  # what each chip of the raise wins or loses, if it is called


class _Rival(NamedTuple):
    running: list[float]  # the running total of the range's weights, from the best hand down
    stays: float  # the share of the range that matches the present bet
    calls: float  # the share that matches the raise
    can_pay: bool  # whether a raise can win more money from this rival


def estimate(
    view: HoldemView, reader: RangeReader, amount: int, deals: int, rng: Random
) -> Estimate:
    """Estimate the results of staying in, and of a raise to `amount`, which is 0 for no raise."""
    order, bet = ranking(view.board), max(view.stakes)
    rivals = [
        _Rival(
            list(accumulate(map(weights.__getitem__, order))),
            reader.staying_share(seat),
            min(reader.staying_share(seat), reader.staying_share(seat, amount)),
            view.stakes[seat - 1] + view.balances[seat - 1] > bet,
        )
        for seat, weights in reader.ranges().items()
    ]
    hand, known = view.hand, {*view.hand, *view.board}
    chance = after_raise = gain = called = 0.0
    for _ in range(deals):
        dealt = known.copy()
        staying = [each for rival in rivals if (each := _deal_to(rival, order, dealt, rng))]
        value_of = evaluator(_full_board(view.board, dealt, rng))
        own = value_of(*hand)
        values, calling, payers = [], [], 0
        for rival, cards, calls in staying:
            values.append(value_of(*cards))
            if calls:
                calling.append(values[-1])
                payers += rival.can_pay
        chance += _share(own, values)
        share = _share(own, calling)
        after_raise += share
        if payers:
            called += 1
            gain += share * (payers + 1) - 1
    return Estimate(chance / deals, after_raise / deals, called / deals, gain / max(1, called))


def _deal_to(
    rival: _Rival, order: Sequence[int], dealt: set[Card], rng: Random
) -> tuple[_Rival, Sequence[Card], bool] | None:
    """Return the rival, their cards and whether they would call the raise, or None if they fold."""
    for _ in range(_TRIES):
        place = rng.random()  # This is the fraction of the range that is better than the hand.
        if place >= rival.stays:
            break
        cards = HOLDINGS[order[bisect_right(rival.running, place * rival.running[-1])]]
        if dealt.isdisjoint(cards):
            dealt.update(cards)
            return rival, cards, place < rival.calls
    return None


def _full_board(board: Sequence[Card], dealt: set[Card], rng: Random) -> list[Card]:
    cards = list(board)
    while len(cards) < _BOARD_SIZE:
        card = ALL_CARDS[int(rng.random() * len(ALL_CARDS))]
        if card not in dealt:
            dealt.add(card)
            cards.append(card)
    return cards


def _share(own: int, others: list[int]) -> float:
    return 0 if others and max(others) > own else 1 / (1 + others.count(own))
