"""Reading the players: what their moves say about the hands that they hold.

Each move multiplies its player's range by how often Expert makes that move with each hand. That is
bent towards the player's habits, and a little doubt is added so that no hand is ruled out.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.betting import Betting, Deal
from acey_qt.games.holdem.strategy.boards import Board
from acey_qt.games.holdem.strategy.groups import ANY_HAND, ByGroup, Range, weighted_sum
from acey_qt.games.holdem.strategy.habits import BALANCED, Habits, shifted
from acey_qt.games.holdem.strategy.plan import Plan
from acey_qt.games.holdem.strategy.postflop import PostflopPlan
from acey_qt.games.holdem.strategy.preflop import OpeningPlan, RaisedPlan
from acey_qt.games.holdem.strategy.profiles import EXPERT, Profile
from acey_qt.games.holdem.strategy.spot import Spot

_BOARD_SIZES = HOLDEM.board_sizes
# About this part of the hands that make a move would not usually make it. It is larger after
# the flop in a game of two, where play is looser.
_DOUBT, _DOUBT_HEADS_UP = 0.04, 0.17
_LEAST_DOUBT = 0.0005
_KEPT_READINGS = 128  # Every player reads the same moves, and again at each turn.


class Reading:
    """The betting and every player's range at one moment. It is the same from every seat."""

    def __init__(
        self, betting: Betting, ranges: dict[int, Range], habits: Mapping[int, Habits]
    ) -> None:
        self.betting, self.ranges, self.habits = betting, ranges, habits


def plan_for(spot: Spot, profile: Profile) -> Plan:
    if spot.board:
        return PostflopPlan(spot, profile)
    return RaisedPlan(spot, profile) if spot.betting.raises else OpeningPlan(spot, profile)


def habits_in(view: HoldemView) -> tuple[Habits, ...]:
    players = sum(map(bool, view.began_with))
    return tuple(Habits.of(view.tally(seat), players) for seat in range(1, len(view.hands) + 1))


def spots_in(view: HoldemView, habits: tuple[Habits, ...] = ()) -> Iterator[Spot]:
    """Yield the spot of each move of the hand so far, and then that of the awaited move.

    `habits` has an entry for each seat. Without it, every player is read as balanced.
    """
    assert view.turn
    reading = _at_start(Deal.of(view), habits or (BALANCED,) * len(view.hands))
    for move in view.moves:
        spot = _spot(reading, move.seat, move.stage, view.board[: _BOARD_SIZES[move.stage]])
        yield spot
        reading = _after(spot, move)
    yield _spot(reading, view.turn, view.stage, view.board)


def spot_in(view: HoldemView, habits: tuple[Habits, ...] = ()) -> Spot:
    *_, last = spots_in(view, habits)
    return last


def with_doubt(likelihoods: ByGroup, weights: ByGroup, doubt: float) -> ByGroup:
    added = max(_LEAST_DOUBT, doubt * weighted_sum(likelihoods, weights))
    return [likelihood + added for likelihood in likelihoods]


@lru_cache(maxsize=8)
def _at_start(deal: Deal, habits: tuple[Habits, ...]) -> Reading:
    betting = Betting.after_blinds(deal)
    return Reading(betting, dict.fromkeys(betting.stacks, ANY_HAND), dict(enumerate(habits, 1)))


@lru_cache(maxsize=_KEPT_READINGS)
def _spot(reading: Reading, seat: int, stage: str, board: Board) -> Spot:
    betting = reading.betting
    if stage != betting.stage:
        betting = betting.on_street(stage)
    return Spot(betting, board, reading.ranges, reading.habits, seat)


@lru_cache(maxsize=_KEPT_READINGS)
def _after(spot: Spot, move: PlayedMove) -> Reading:
    ranges = dict(spot.ranges)
    if move.kind == "fold":
        del ranges[move.seat]
    else:
        doubt = _DOUBT_HEADS_UP if spot.board and spot.is_heads_up else _DOUBT
        likelihoods = with_doubt(_likelihoods(plan_for(spot, EXPERT), move), spot.own, doubt)
        ranges[move.seat] = spot.groups.narrowed(ranges[move.seat], likelihoods)
    return Reading(spot.betting.after(move), ranges, spot.habits)


def _likelihoods(plan: Plan, move: PlayedMove) -> ByGroup:
    """Return how often a player with this seat's habits makes the move with each group."""
    if move.kind == "check":
        return plan.calls
    if move.kind == "call":
        calling = max(0, -plan.folding_habit(move.seat))
        return [shifted(likelihood, calling) for likelihood in plan.calls]
    habit, raising = plan.raising_habit(move.seat, move.amount), plan.raising(move.amount)
    if habit >= 0:
        return [shifted(likelihood, habit) for likelihood in raising.either]
    # A player who seldom raises leaves out the bluffs first.
    bluffing = max(0, 1 + 2 * habit)
    return [value + bluffing * bluff for value, bluff in zip(*raising, strict=True)]
