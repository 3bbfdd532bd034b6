"""What the rivals' play suggests that they hold, and the chance of beating it.

A rival's range gives the chance that they have each class of hand (see `classes`). It starts as the
chance of being dealt that class. By Bayes' rule, each of their moves then multiplies it by how
likely a player of their level is to make that move with that class. A move that a rival makes
unusually often or seldom (see `habits`) is read by that rate instead.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import prod
from operator import mul

from acey_qt.games.common.betting.advice import Levels, rival_seats
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.five_card.counting import Scores, ladder
from acey_qt.games.common.five_card.holds import WIN, Hold, every_hold, packed_score
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.classes import (
    CLASSES,
    MADE_CLASSES,
    PAIR,
    dealt_class,
    made_class,
    usual_draw,
)
from acey_qt.games.draw_poker.strategy.habits import Habits, habits_of
from acey_qt.games.draw_poker.strategy.policies import POLICIES, HandReplay
from acey_qt.games.draw_poker.strategy.situation import CHOICES, State
from acey_qt.games.draw_poker.strategy.tables import tables
from acey_qt.model.hands import Strength, rank_hand
from acey_qt.model.player import LEVELS, Level

Range = list[float]  # The index is the class. The values need not add up to 1.

# These are added to each move's likelihood, so that an unexpected move rules out no hand.
_COMPUTER_SURPRISE, _PERSON_SURPRISE = 0.0005, 0.03
# This part of a habit's moves is taken to be made with any hand, and the rest with the best hands.
_ANY_HAND = 0.25
# These are the classes, strongest first. A straight or flush draw ranks just below the pairs.
_BEST_FIRST = (
    *reversed(range(PAIR[2], MADE_CLASSES)),
    *reversed(range(MADE_CLASSES, CLASSES)),
    *reversed(range(PAIR[2])),
)


class Rivals:
    """The hands that the rivals may hold, as judged by the player whose turn it is."""

    def __init__(self, rules: PokerRules, view: DrawPokerView, levels: Levels) -> None:
        self._view = view
        self.habits = {seat: habits_of(view, seat) for seat in rival_seats(view)}
        # This seat made the bet that is to be called, if it makes such bets unusually often.
        self.wild_raiser: int | None = None
        ranges = dict.fromkeys(self.habits, tables().dealt)
        replay = HandReplay(rules, view)
        for move in replay.moves():
            if (seat := move.seat) not in ranges:
                continue
            state, who, habits = replay.state, replay.positions[seat], self.habits[seat]
            if move.stage == view.stage and move.kind in ("bet", "raise"):
                self.wild_raiser = seat if habits.rate_of(move, state) else None
            ranges[seat] = _after_move(ranges[seat], levels[seat], habits, state, who, move)
        final = {
            seat: _after_draw(each, None) if view.drawn_by(seat) is None else each
            for seat, each in ranges.items()
        }
        # For each rival, this has the chance of ending below each class, followed by 1.
        self._below = {
            seat: [part / sum(each) for part in accumulate(each, initial=0)]
            for seat, each in final.items()
        }

    def chance(self, seats: Iterable[int] | None = None) -> float:
        """Return the chance of beating these rivals, or else all of them, after the draw."""
        hand = self._view.hand
        dealt = dealt_class(hand)
        below = [self._below[seat] for seat in (self._below if seats is None else seats)]
        if self._view.stage == "last_bets" or not usual_draw(dealt):
            return _beaten_by(below, *_class_percentiles()[rank_hand(hand)])
        outcomes = tables().drawn[dealt][usual_draw(dealt)]
        return sum(chance * _beaten_by(below, made) for made, chance in enumerate(outcomes))

    def holds(self) -> list[Hold]:
        """Return every choice of cards to keep, with the best chance of winning first."""
        below = list(self._below.values())
        scores = [
            packed_score(strength.category, round(_beaten_by(below, made, percentile) * WIN))
            for strength, (made, percentile) in _class_percentiles().items()
        ]
        return every_hold(self._view.hand, (), Scores.of(scores))


def _beaten_by(below: Sequence[Sequence[float]], made: int, percentile: float = 0.5) -> float:
    """Return the chance that all these rivals lose to a hand of class `made`.

    `percentile` runs from 0 for the weakest hand of the class to 1 for the strongest.
    """
    return prod([cdf[made] + percentile * (cdf[made + 1] - cdf[made]) for cdf in below])


def _after_move(
    before: Range, level: Level | None, habits: Habits, state: State, who: int, move: PlayedMove
) -> Range:
    if rate := habits.rate_of(move, state):
        return _best_part(before, rate)
    weighed = [
        prior and prior * _likelihood(level, state, who, hand, move)
        for hand, prior in enumerate(before)
    ]
    return _after_draw(weighed, move.amount) if move.kind == "draw" else weighed


def _best_part(before: Range, rate: float) -> Range:
    """Return the hands that make a move which the player makes at this rate."""
    after = [prior * rate * _ANY_HAND for prior in before]
    left = rate * sum(before)
    for hand in _BEST_FIRST:
        if hand < len(before):  # After the draw, a range has only the made classes.
            kept = min(left, before[hand])
            after[hand] += kept * (1 - _ANY_HAND)
            left -= kept
    return after


def _likelihood(level: Level | None, state: State, who: int, hand: int, move: PlayedMove) -> float:
    """Return the chance of this move with that hand. A person counts as a blend of all levels."""
    if move.kind == "draw":
        choices: Sequence[int] = [min(move.amount, CHOICES - 1)]
    elif move.kind in ("bet", "raise"):
        choices = range(sit.SMALL_RAISE, CHOICES)
    else:  # A player who may not raise calls instead.
        capped = sit.depth(state, who) <= state[sit.BET] or _is_capped(state)
        choices = range(sit.CALL, CHOICES if capped else sit.SMALL_RAISE)
    styles = [POLICIES[each](state, who, hand) for each in ([level] if level else LEVELS)]
    known = sum(sum(weights[choice] for choice in choices) / sum(weights) for weights in styles)
    return known / len(styles) + (_COMPUTER_SURPRISE if level else _PERSON_SURPRISE)


def _is_capped(state: State) -> bool:
    """Return whether fixed limit allows no more raises. The big blind counts as the first bet."""
    most_raises = 3 if state[sit.STAGE] == sit.FIRST_BETS else 4
    return bool(state[sit.FIXED_LIMIT]) and state[sit.RAISES] >= most_raises


def _after_draw(before: Range, count: int | None) -> Range:
    """Return the range after drawing `count` cards or, given None, each hand's usual number."""
    drawn = tables().drawn
    rows = [
        drawn[hand][usual_draw(hand) if count is None else min(count, CHOICES - 1)]
        for hand in range(len(before))
    ]
    return [sum(map(mul, before, column)) for column in zip(*rows, strict=True)]


@cache
def _class_percentiles() -> dict[Strength, tuple[int, float]]:
    """Return each strength's class and the fraction of that class it beats, weakest first."""
    strengths, deals, *_ = ladder()  # `deals` counts the five-card hands of each strength.
    classes = list(map(made_class, strengths))
    totals = [0] * MADE_CLASSES
    for made, count in zip(classes, deals, strict=True):
        totals[made] += count
    found = {}
    weaker = [0] * MADE_CLASSES
    for strength, made, count in zip(strengths, classes, deals, strict=True):
        found[strength] = made, (weaker[made] + count / 2) / totals[made]
        weaker[made] += count
    return found
