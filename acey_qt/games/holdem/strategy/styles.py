"""The figures that tell the three levels apart. They are not trained, but checked by play."""

from typing import NamedTuple

from acey_qt.model.player import Level


class Tendencies(NamedTuple):
    """How often a player is believed to make each kind of move, where 1 is a balanced player."""

    raises: float
    calls: float
    bluffs: float


class Style(NamedTuple):
    """How one level plays."""

    expects: Tendencies  # what it believes of every rival
    opens: float  # the hands that it raises first with, as a multiple of the usual share
    limps: float  # the share of hands with which it calls the big blind from any seat
    caution: float  # how much it discounts its chance for bets to come; below 0 it overrates it
    least_gain: float  # It bets if it expects to gain this much for each chip that is called.
    bet_size: float  # as a fraction of the pot
    deceives: bool  # whether it bluffs, and sometimes hides a strong hand


_USUAL = Tendencies(raises=1, calls=1, bluffs=0.5)

STYLES: dict[Level, Style] = {
    "casual": Style(
        Tendencies(raises=1.5, calls=1, bluffs=1.5),
        opens=0.3,
        limps=0.6,
        caution=-0.8,
        least_gain=0.5,
        bet_size=0.4,
        deceives=False,
    ),
    "steady": Style(
        Tendencies(raises=1.2, calls=1, bluffs=0.4),
        opens=0.4,
        limps=0.15,
        caution=0.9,
        least_gain=0.3,
        bet_size=0.65,
        deceives=False,
    ),
    "expert": Style(
        Tendencies(raises=0.75, calls=0.9, bluffs=0.4),
        opens=1.15,
        limps=0,
        caution=0.55,
        least_gain=0.12,
        bet_size=0.7,
        deceives=True,
    ),
}

# This is what the coach believes of a rival of each level. A person's level is None.
KNOWN_TENDENCIES: dict[Level | None, Tendencies] = {
    "casual": Tendencies(raises=0.4, calls=1.35, bluffs=0.1),
    "steady": Tendencies(raises=0.55, calls=0.7, bluffs=0.1),
    "expert": _USUAL,
    None: _USUAL,
}
