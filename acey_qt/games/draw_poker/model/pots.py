"""Main and side pots, and who takes them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from acey_qt.games.draw_poker.model.events import PotWon
from acey_qt.model.cards import Card
from acey_qt.model.hands import rank_hand


class Pot(NamedTuple):
    amount: int
    seats: list[int]  # those who can win it


def pots_of(paid: Sequence[int], in_hand: Sequence[bool]) -> list[Pot]:
    """Each total paid by a player still in closes a pot. The last also takes whatever is over."""
    staying = {seat: own for seat, own in enumerate(paid, 1) if in_hand[seat - 1]}
    levels, pots, taken = sorted(set(staying.values())), [], 0
    for level in levels:
        so_far = sum(paid) if level == levels[-1] else sum([min(own, level) for own in paid])
        if so_far > taken:
            pots.append(Pot(so_far - taken, [seat for seat in staying if staying[seat] >= level]))
        taken = so_far
    return pots


def award(
    pots: Sequence[Pot], shown: Mapping[int, Sequence[Card]], order: Sequence[int]
) -> Iterator[PotWon]:
    """`order` is every seat from the left of the button, which is how odd dollars go."""
    strengths = {seat: rank_hand(hand) for seat, hand in shown.items()}
    for number, pot in enumerate(pots, 1):
        winners, beaten = pot.seats, []
        if len(pot.seats) > 1:
            top = max(strengths[seat] for seat in pot.seats)
            winners = [seat for seat in order if seat in pot.seats and strengths[seat] == top]
            beaten = [seat for seat in pot.seats if seat not in winners]
        shares = [0] * len(order)
        share, odd = divmod(pot.amount, len(winners))
        for index, seat in enumerate(winners):
            shares[seat - 1] = share + (index < odd)
        yield PotWon(
            number if len(pots) > 1 else 0,
            tuple(shares),
            best=tuple(shown[winners[0]]) if len(pot.seats) > 1 else (),
            beaten=tuple(shown[max(beaten, key=strengths.__getitem__)]) if beaten else (),
        )
