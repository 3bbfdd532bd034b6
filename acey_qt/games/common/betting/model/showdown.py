"""Who shows their cards at the end of a hand, and in which order.

To muck is to keep one's cards face down at the showdown, and so give up the pot.
"""

from collections.abc import Iterable, Mapping, Sequence

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.model.hands import Strength
from acey_qt.model.steps import Seats


def shown_seats(in_hand: Sequence[bool], mucked: Sequence[int], showed: Sequence[int]) -> Seats:
    """Return the seats whose cards everyone sees at the end of a hand.

    This alone decides what a result reveals, for the view and for its events. A player whom
    everyone has folded to shows nothing, and nor does one who mucks, unless they then
    `showed` by choice.
    """
    staying = frozenset(seat for seat, is_in in enumerate(in_hand, 1) if is_in)
    compared = staying.difference(mucked) if len(staying) > 1 else frozenset()
    return compared.union(showed)


def last_bettor(variant: Variant, moves: Sequence[PlayedMove]) -> int | None:
    """Return the last seat to bet or raise in the last round of bets, which shows first."""
    stages = {move.stage for move in moves}
    rounds = [each.stage for each in variant.streets if each.stage in stages and not each.is_draw]
    bets = [move for move in moves if move.stage in rounds[-1:] and move.kind in ("bet", "raise")]
    return bets[-1].seat if bets else None


def beaten_in_turn(order: Iterable[int], strengths: Mapping[int, Strength]) -> tuple[int, ...]:
    """Return the seats whose hand is weaker than one that is shown before it."""
    best, beaten = None, []
    for seat in order:
        if best and strengths[seat] < best:
            beaten.append(seat)
        else:
            best = strengths[seat]
    return tuple(beaten)
