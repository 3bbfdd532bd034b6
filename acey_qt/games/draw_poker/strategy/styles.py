"""How a `Style` changes a level's bets. It does not change the draw.

A loose or bold player often plays a hand as its level would play a better one, and a tight or
timid player as it would play a worse one.
"""

from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.book import Weights
from acey_qt.games.draw_poker.strategy.classes import MADE_CLASSES, PAIR, STRAIGHT, TWO_PAIR
from acey_qt.games.draw_poker.strategy.policies import Decision, Policy
from acey_qt.games.draw_poker.strategy.situation import CALL, CHOICES, FOLD, SMALL_RAISE
from acey_qt.model.style import PLAIN, Style

_SHIFT = 5  # The better or worse hand is this many classes away.
_MOST_AT_STAKE = 12  # No style changes the answer to a bet of more big blinds than this.
_MOST_TRAPS = 0.7  # The fondest of traps hides this part of the strong hands that it would bet.
_SIZE_RANGE = 0.3  # Boldness makes a bet up to this fraction larger or smaller.


def size_factor(style: Style) -> float:
    return 1 + _SIZE_RANGE * style.boldness


def styled(policy: Policy, decision: Decision, style: Style) -> Weights:
    """Return the policy's weights, as a player of that style changes them."""
    state, who, hand = decision
    plain = policy(*decision)
    is_costly = sit.cost(state, who) > _MOST_AT_STAKE * state[sit.BLIND]
    if style == PLAIN or state[sit.STAGE] == sit.DRAW or is_costly or hand >= MADE_CLASSES:
        return plain
    weights, better, worse = (
        _chances(policy, decision._replace(hand=each))
        for each in (hand, min(hand + _SHIFT, max(hand, STRAIGHT)), max(hand - _SHIFT, 0))
    )
    before_draw = state[sit.STAGE] == sit.FIRST_BETS
    if before_draw and style.looseness > 0:
        _shift(weights, FOLD, CALL, style.looseness * (1 - better[FOLD]))
    elif before_draw and hand < PAIR[14]:
        for choice in range(CALL, CHOICES):
            _shift(weights, choice, FOLD, -style.looseness * worse[FOLD])
    for choice in range(SMALL_RAISE, CHOICES):
        if style.boldness > 0:
            _shift(weights, CALL, choice, style.boldness * better[choice])
        else:
            _shift(weights, choice, CALL, -style.boldness * (worse[FOLD] + worse[CALL]))
        if _can_trap(decision):
            _shift(weights, choice, CALL, style.trapping * _MOST_TRAPS)
    return weights


def _chances(policy: Policy, decision: Decision) -> list[float]:
    """Return weights that add up to 1. With nothing to call, FOLD is counted as the check it is."""
    weights = policy(*decision)
    chances = [weight / sum(weights) for weight in weights]
    if not sit.cost(decision.state, decision.who):
        _shift(chances, FOLD, CALL, 1)
    return chances


def _shift(weights: list[float], source: int, target: int, part: float) -> None:
    """Move this part of one choice's weight to another."""
    moved = weights[source] * part
    weights[source] -= moved
    weights[target] += moved


def _can_trap(decision: Decision) -> bool:
    """Return whether the hand is strong, and a rival can still bet after a check or a call."""
    state, who, hand = decision
    if state[sit.STAGE] == sit.FIRST_BETS:
        return hand >= PAIR[14] and state[sit.RAISES] < 2
    _, waiting = sit.rivals(state, who)
    return hand >= TWO_PAIR and waiting > 0 and not state[sit.RAISES]
