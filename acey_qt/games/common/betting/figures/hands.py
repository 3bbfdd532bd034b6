"""Counting the finished hands of a poker game, for the statistics and for Expert's table.

A seat's sums have these keys. Amounts are in the big blinds of their own hand.

- `hands`: the hands dealt to it.
- `won` and `won_squares`: the sum of the hands' results, and the sum of their squares.
- `even` and `even_squares`: the same, with each all-in paid by its chances.
- `all_ins`: the hands in which that was done.
- Those of `rate_key`, for `dealt` and each of `RATES`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from acey_qt.games.common.api.figures import Sums
from acey_qt.games.common.betting.model.events import Moved
from acey_qt.games.common.betting.model.pots import Pot, pots_of
from acey_qt.games.common.betting.model.variant import Street
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.model.steps import Event, Step, without_undone

RATES = ("played", "raised", "showdown")


class FinishedHand(NamedTuple):
    view: BettingView  # This shows the result.
    events: Sequence[Event]
    absent: frozenset[int]  # These seats sat out, or the table made their first move for them.

    @property
    def pots(self) -> list[Pot]:
        return pots_of(self.view.paid, self.view.in_hand)

    @property
    def last_street_with_bets(self) -> Street:
        """The street on which the betting ended. The blinds are bets of the first."""
        streets, stages = self.view.variant.streets, {move.stage for move in self.view.moves}
        with_bets = (s for s in reversed(streets) if s.stage in stages and not s.is_draw)
        return next(with_bets, streets[0])


# It returns, for each pot, the share that each of its seats could expect when the betting ended.
# It returns None if the record does not tell.
PotShares = Callable[[FinishedHand], Sequence[Sequence[float]] | None]


def rate_key(table_size: int, position: str, name: str) -> str:
    return f"{table_size}/{position}/{name}"


def finished_hands(steps: Iterable[Step[BettingViewT]]) -> Iterator[FinishedHand]:
    """Yield each hand whose pots were paid. A hand that was called off has no result."""
    number, is_counted = 0, False
    events: list[Event] = []
    chose: dict[int, bool] = {}  # This says whether each seat chose its own first move.
    away: tuple[int, ...] = ()  # These seats were sitting out at the deal.
    for step in without_undone(steps):
        if step.view.round != number:
            number, is_counted, events, chose = step.view.round, False, [], {}
            away = step.view.away
        events += step.events
        for seat in (event.move.seat for event in step.events if isinstance(event, Moved)):
            is_own = step.seat == seat and step.action is not None and step.action.is_play
            chose.setdefault(seat, is_own and not step.is_automatic)
        if step.view.awards and not is_counted:
            is_counted = True
            absent = frozenset(seat for seat in (*away, *chose) if not chose.get(seat))
            yield FinishedHand(step.view, tuple(events), absent)


def positions(view: BettingView) -> dict[int, str]:
    """Return the position of each seat that was dealt in. With two, the button is also a blind."""
    dealt_in = [seat for seat, money in enumerate(view.began_with, 1) if money]
    after_button = dealt_in.index(view.button) + 1
    order = dealt_in[after_button:] + dealt_in[:after_button]
    if len(order) == 2:
        return dict(zip(order, ("big", "button"), strict=True))
    others = max(0, len(order) - 4)
    between = ["early"] * (others - others // 2) + ["middle"] * (others // 2)
    late = ["cutoff", "button"] if len(order) > 3 else ["button"]
    return dict(zip(order, ["small", "big", *between, *late], strict=True))


def expected_winnings(hand: FinishedHand, pot_shares: PotShares) -> dict[int, float] | None:
    """Return what each seat could expect from the pots, if betting ended with cards to come."""
    is_early = hand.last_street_with_bets != hand.view.variant.streets[-1]
    if not (hand.view.shown_down and is_early and (shares := pot_shares(hand))):
        return None
    expected: dict[int, float] = defaultdict(float)
    for pot, of_pot in zip(hand.pots, shares, strict=True):
        for seat, share in zip(pot.seats, of_pot, strict=True):
            expected[seat] += pot.amount * share
    return dict(expected)


def count_hands(steps: Iterable[Step[BettingViewT]], pot_shares: PotShares) -> dict[int, Sums]:
    by_seat: dict[int, Sums] = defaultdict(lambda: defaultdict(float))
    for hand in finished_hands(steps):
        view, expected = hand.view, expected_winnings(hand, pot_shares) or {}
        seated = positions(view)
        for seat, position in seated.items():
            sums, paid = by_seat[seat], view.paid[seat - 1]
            received = sum(award.shares[seat - 1] for award in view.awards)
            sums["hands"] += 1
            sums["all_ins"] += seat in expected
            for name, amount in (("won", received), ("even", expected.get(seat, received))):
                sums[name] += (result := (amount - paid) / view.big_blind)
                sums[f"{name}_squares"] += result**2
            if seat not in hand.absent:
                for name in _what_they_did(view, seat):
                    sums[rate_key(len(seated), position, name)] += 1
    return {seat: dict(sums) for seat, sums in by_seat.items()}


def _what_they_did(view: BettingView, seat: int) -> Iterator[str]:
    first = view.variant.streets[0].stage
    kinds = {move.kind for move in view.moves if move.seat == seat and move.stage == first}
    yield "dealt"
    if kinds & {"call", "raise"}:
        yield "played"
    if "raise" in kinds:
        yield "raised"
    if view.shown_down and view.in_hand[seat - 1]:
        yield "showdown"
