"""The figures that tell the levels and the characters apart. They are checked by play."""

from typing import NamedTuple

from acey_qt.model.player import Level
from acey_qt.model.style import PLAIN, Style


class Profile(NamedTuple):
    """How one computer player plays."""

    opens: float  # the hands that it raises first with, as a multiple of the usual share
    limps: float  # the share of hands with which it calls the big blind from any seat
    reading: float  # how far it believes the rivals' moves, from 0 for not at all to 1
    caution: float  # how much it discounts its chance for the bets to come
    preflop_margin: float  # It calls if its chance is this many times the price.
    margin: float  # the same, from the flop on
    defends: float  # how much it keeps of the calls that stop a bet with any cards from winning
    value_bets: float  # the hands that it bets for value, as a multiple of the usual share
    bluffs: float  # its bluffs, as a multiple of a balanced player's
    traps: float  # how often it checks or only calls with a strong hand
    sizes: float = 1  # the size of its bets after the flop, as a multiple of the usual sizes
    bets_its_strength: bool = False  # It bets more with a better hand.
    adapts: bool = False  # It goes by the rivals' tallies.


_PROFILES: dict[Level, Profile] = {
    "casual": Profile(
        opens=0.3,
        limps=0.55,
        reading=0.4,
        caution=0.5,
        preflop_margin=0.85,
        margin=0.85,
        defends=0,
        value_bets=0.65,
        bluffs=0.1,
        traps=0,
        sizes=0.8,
        bets_its_strength=True,
    ),
    "steady": Profile(
        opens=0.4,
        limps=0,
        reading=0.8,
        caution=0.8,
        preflop_margin=1,
        margin=3,
        defends=0,
        value_bets=0.42,
        bluffs=0,
        traps=0,
        sizes=0.7,
    ),
    "expert": Profile(
        opens=1,
        limps=0,
        reading=1,
        caution=1,
        preflop_margin=1,
        margin=1,
        defends=1,
        value_bets=1,
        bluffs=0.85,
        traps=0.24,
        adapts=True,
    ),
}
EXPERT = _PROFILES["expert"]


def profile_of(level: Level, style: Style = PLAIN) -> Profile:
    plain, (looseness, boldness, trapping) = _PROFILES[level], style
    return plain._replace(
        opens=plain.opens * (1 + 0.45 * looseness) * (1 + 0.15 * boldness),
        limps=plain.limps * (1 + 0.35 * looseness),
        preflop_margin=plain.preflop_margin * (1 - 0.12 * looseness),
        margin=plain.margin * (1 - 0.12 * looseness),
        value_bets=plain.value_bets * (1 + 0.25 * boldness),
        bluffs=plain.bluffs * (1 + 0.5 * boldness),
        traps=plain.traps + 0.35 * trapping,
        sizes=plain.sizes * (1 + 0.25 * boldness),
    )
