"""The coach's reading of the table. Unlike a computer player, it knows how each rival plays."""

from collections.abc import Mapping

from acey_qt.games.common.betting.advice import Levels
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.groups import ANY_HAND, Range
from acey_qt.games.holdem.strategy.habits import BALANCED, Habits
from acey_qt.games.holdem.strategy.profiles import Profile, profile_of
from acey_qt.games.holdem.strategy.ranges import habits_in, plan_for, spot_in, spots_in, with_doubt
from acey_qt.games.holdem.strategy.spot import Spot
from acey_qt.model.player import Level
from acey_qt.model.style import PLAIN, Style

Styles = Mapping[int, Style]  # The key is the seat. A seat that is left out plays plainly.

_DOUBT = 0.005
_HONEST = Habits(opens=-0.5, reraises=-0.5, bets=-0.5, raises=-0.5)
_HABITS: dict[Level, Habits] = {
    "casual": _HONEST._replace(folds_to_raises=-0.5, folds_to_bets=-0.5),
    "steady": _HONEST._replace(folds_to_raises=0.1, folds_to_bets=0.15),
    "expert": BALANCED,
}


def known_spot(view: HoldemView, levels: Levels, styles: Styles) -> Spot:
    """Return the awaited decision. A person is read by their tally, as Expert would read them."""
    spot = spot_in(view, habits_in(view))
    known = {seat: level for seat in spot.rivals if (level := levels[seat])}
    ranges = {
        seat: _range_of(view, seat, profile_of(level, styles.get(seat, PLAIN)))
        for seat, level in known.items()
    }
    habits = {seat: _HABITS[level] for seat, level in known.items()}
    return Spot(
        spot.betting, spot.board, {**spot.ranges, **ranges}, {**spot.habits, **habits}, spot.seat
    )


def _range_of(view: HoldemView, seat: int, profile: Profile) -> Range:
    held = ANY_HAND
    spots = spots_in(view, habits_in(view) if profile.adapts else ())
    for move, spot in zip(view.moves, spots, strict=False):
        if move.seat == seat:
            plan = plan_for(spot, profile)
            often = plan.calls
            if move.kind in ("bet", "raise"):
                often = plan.raises.get(move.amount) or plan.raising(move.amount).either
            held = spot.groups.narrowed(held, with_doubt(often, spot.groups.weights(held), _DOUBT))
    return held
