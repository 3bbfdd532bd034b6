"""The figures that tell the three levels apart. They are not trained, but checked by play."""

from typing import NamedTuple

from acey_qt.model.player import Level


class Habits(NamedTuple):
    """How often a player is believed to make each kind of move, where 1 is a balanced player."""

    raises: float
    calls: float
    bluffs: float


class Style(NamedTuple):
    """How one level plays."""

    expects: Habits  # what it believes of every rival
    opens: float  # the hands that it raises first with, as a multiple of the usual share
    limps: float  # the share of hands with which it calls the big blind from any seat
    caution: float  # how much it discounts its chance for the bets still to come, from 0 to 1
    least_gain: float  # It bets if it expects to gain this much for each chip that is called.
    bet_size: float  # as a fraction of the pot
    deceives: bool  # whether it bluffs, and sometimes hides a strong hand


_USUAL = Habits(raises=1, calls=1, bluffs=0.7)

STYLES: dict[Level, Style] = {
    "casual": Style(
        Habits(raises=1.2, calls=1, bluffs=1.5),
        opens=0.3,
        limps=0.6,
        caution=0,
        least_gain=0.45,
        bet_size=0.5,
        deceives=False,
    ),
    "steady": Style(
        Habits(raises=0.9, calls=1, bluffs=0.4),
        opens=0.6,
        limps=0,
        caution=0.5,
        least_gain=0.25,
        bet_size=0.6,
        deceives=False,
    ),
    "expert": Style(
        _USUAL, opens=1.1, limps=0, caution=0.4, least_gain=0.03, bet_size=0.7, deceives=True
    ),
}

# This is what the coach believes of a rival of each level. A person's level is None.
KNOWN_HABITS: dict[Level | None, Habits] = {
    "casual": Habits(raises=0.45, calls=1.6, bluffs=0.1),
    "steady": Habits(raises=0.65, calls=0.8, bluffs=0.1),
    "expert": _USUAL,
    None: _USUAL,
}
