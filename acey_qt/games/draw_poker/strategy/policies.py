"""How each level weighs its choices, before any style or reading of the rivals' habits.

The levels Casual and Steady follow the fixed rules in `book`. Expert follows a trained table.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import book
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.book import Weights
from acey_qt.games.draw_poker.strategy.classes import FULL_HOUSE, dealt_class, made_class
from acey_qt.games.draw_poker.strategy.situation import CHOICES, State
from acey_qt.games.draw_poker.strategy.tables import tables
from acey_qt.model.hands import rank_hand
from acey_qt.model.player import Level

# A policy takes the state, a player's position and the class of that player's hand (see
# `classes`). It returns a weight for each choice, in proportion to how often it makes that choice.
Policy = Callable[[State, int, int], Weights]

_STAGES = {"first_bets": sit.FIRST_BETS, "draw": sit.DRAW, "last_bets": sit.LAST_BETS}
_TOO_CHEAP_TO_FOLD = 0.1  # This is a price: a call's cost divided by the pot after the call.


def expert(state: State, who: int, hand: int) -> Weights:
    """Return the trained weights, or Steady's for a situation that training seldom reached."""
    if state[sit.STAGE] == sit.DRAW and not sit.depth(state, who):
        return book.steady(state, who, hand)  # With no more bets there is nobody to deceive.
    row = tables().expert.get(sit.situation(state, who), b"")
    weights = row[hand * CHOICES : (hand + 1) * CHOICES]
    if not any(weights):
        return book.steady(state, who, hand)
    if state[sit.STAGE] == sit.LAST_BETS and hand >= FULL_HOUSE and weights[sit.FOLD]:
        return book.steady(state, who, hand)  # Folding so strong a hand is noise from training.
    return weights


def _calling_cheap_bets(policy: Policy, state: State, who: int, hand: int) -> Weights:
    """Return the policy's weights, but never fold to a very cheap bet before the draw."""
    weights = policy(state, who, hand)
    if state[sit.STAGE] != sit.FIRST_BETS or sit.price(state, who) > _TOO_CHEAP_TO_FOLD:
        return weights
    return [0, weights[sit.FOLD] + weights[sit.CALL], *weights[sit.SMALL_RAISE :]]


POLICIES: dict[Level, Policy] = {
    "casual": partial(_calling_cheap_bets, book.casual),
    "steady": partial(_calling_cheap_bets, book.steady),
    "expert": partial(_calling_cheap_bets, expert),
}


class HandReplay:
    """Replays the moves of the hand so far into the state that `situation` works on."""

    def __init__(self, rules: PokerRules, view: DrawPokerView) -> None:
        self._view = view
        count = len(view.began_with)
        order = [(view.button + step) % count + 1 for step in range(count)]
        dealt_in = [seat for seat in order if view.began_with[seat - 1]]
        self.positions = {seat: position for position, seat in enumerate(dealt_in)}
        self.state = [0] * sit.STATE_SIZE
        for seat, position in self.positions.items():
            ante = min(view.ante, view.began_with[seat - 1])
            self.state[sit.STACK + position] = view.began_with[seat - 1] - ante
            self.state[sit.POT] += ante
        sit.deal(self.state, len(dealt_in), rules.betting == "limit", view.big_blind)

    def moves(self) -> Iterator[PlayedMove]:
        """Yield each move while `state` is as its player found it. `state` ends up current."""
        state = self.state
        for move in self._view.moves:
            self._advance_to(move.stage)
            yield move
            who = self.positions[move.seat]
            if move.kind == "fold":
                state[sit.IN_HAND + who] = 0
            elif move.kind == "draw":
                state[sit.DREW + who], state[sit.MOVED + who] = move.amount, 1
            elif move.kind in ("bet", "raise"):
                sit.bet(state, who, move.amount)
            else:
                sit.bet(state, who, state[sit.BET])
        self._advance_to(self._view.stage)

    def _advance_to(self, stage: str) -> None:
        while self.state[sit.STAGE] < _STAGES.get(stage, 0):
            sit.next_stage(self.state)


class Decision(NamedTuple):
    """The arguments of a policy."""

    state: State
    who: int
    hand: int


def decision_in(rules: PokerRules, view: DrawPokerView) -> Decision:
    """Return the decision of the player whose turn it is."""
    assert view.turn
    replay = HandReplay(rules, view)
    for _ in replay.moves():  # This brings `replay.state` up to date.
        pass
    hand = made_class(rank_hand(view.hand)) if view.stage == "last_bets" else dealt_class(view.hand)
    return Decision(replay.state, replay.positions[view.turn], hand)


def weights_for(rules: PokerRules, view: DrawPokerView, level: Level) -> Weights:
    """Return how that level would weigh the choices of the player whose turn it is."""
    return POLICIES[level](*decision_in(rules, view))
