"""Main and side pots, and who takes them.

A player who has bet all their money can win from each rival only as much as they paid themselves.
What the others bet beyond that forms a side pot.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from acey_qt.games.common.betting.model.events import PotWon
from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.model.cards import Card
from acey_qt.model.steps import Seats


class Pot(NamedTuple):
    amount: int
    seats: list[int]  # those who can win it


def pots_of(paid: Sequence[int], in_hand: Sequence[bool]) -> list[Pot]:
    """Return the main pot and any side pots.

    Each different total paid by a player who is still in closes one pot. The last pot also holds
    whatever players who have left paid above that.
    """
    staying = {seat: amount for seat, amount in enumerate(paid, 1) if in_hand[seat - 1]}
    levels, pots, taken = sorted(set(staying.values())), [], 0
    for level in levels:
        so_far = sum(paid) if level == levels[-1] else sum([min(amount, level) for amount in paid])
        if so_far > taken:
            pots.append(Pot(so_far - taken, [seat for seat in staying if staying[seat] >= level]))
        taken = so_far
    return pots


def award(
    pots: Sequence[Pot],
    variant: Variant,
    best_cards: Mapping[int, tuple[Card, ...]],
    board: tuple[Card, ...],
    shown: Seats,
    order: Sequence[int],
) -> Iterator[PotWon]:
    """Pay out each pot.

    `best_cards` has each hand that is still in, of which only those `shown` are ever named.
    `order` is every seat, starting to the left of the dealer. If a pot does not divide evenly, its
    winners get one extra chip each in that order.
    """

    def best_of(seats: Iterable[int]) -> tuple[Card, ...]:
        return max((best_cards[seat] for seat in seats), key=variant.rank, default=())

    for number, pot in enumerate(pots, 1):
        winners, named = pot.seats, []
        if len(pot.seats) > 1:
            top = variant.rank(best_of(pot.seats))
            contenders = (seat for seat in order if seat in pot.seats)
            winners = [seat for seat in contenders if variant.rank(best_cards[seat]) == top]
            named = [seat for seat in pot.seats if seat in shown]
        shares = [0] * len(order)
        share, odd_chips = divmod(pot.amount, len(winners))
        for index, seat in enumerate(winners):
            shares[seat - 1] = share + 1 if index < odd_chips else share
        best = best_of(seat for seat in winners if seat in named)
        beaten = best_of(seat for seat in named if seat not in winners) if best else ()
        board_plays = bool(best) and best == board
        yield PotWon(number if len(pots) > 1 else 0, tuple(shares), best, beaten, board_plays)
