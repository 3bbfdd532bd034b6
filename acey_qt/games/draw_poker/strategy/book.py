"""The fixed rules of the computer levels Steady and Casual. Steady's rules are called the book.

`steady` and `casual` return a weight for each choice, which is how likely they are to make it.
`who` is the player's position. A `hand` is a class number from `classes`, where PAIR[13] is a pair
of kings. A `price` is the chance to win that a call needs to break even, and is 0 if there is
nothing to call. The thresholds are rules of thumb.
"""

from collections.abc import Sequence

from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.classes import (
    ACE_HIGH,
    ACES_UP,
    FLUSH,
    FULL_HOUSE,
    HIGH_TRIPS,
    JACKS_UP,
    MADE_CLASSES,
    PAIR,
    STRAIGHT,
    TRIPS,
    TWO_PAIR,
    usual_draw,
)
from acey_qt.games.draw_poker.strategy.situation import (
    BLIND,
    CALL,
    CHOICES,
    DRAW,
    FIRST_BETS,
    FIXED_LIMIT,
    FOLD,
    POT_RAISE,
    RAISES,
    SMALL_RAISE,
    STAGE,
    STAKE,
    State,
)

Weights = Sequence[float]

_KEEPS_A_KICKER = 0.3  # Casual keeps one extra card this often, if it should draw three or four.
# This is the weakest hand that raises an unraised pot, by the number of players still to move.
_OPENING = (PAIR[12], PAIR[5], PAIR[8], PAIR[11], PAIR[12], PAIR[13])
# Each row has the weakest hands that bet, call and raise after the draw. The rows are for a rival
# who drew 0, 1, 2, and 3 or more cards.
_AFTER_DRAW = (
    (FULL_HOUSE, STRAIGHT, FULL_HOUSE + 1),
    (ACES_UP, JACKS_UP, STRAIGHT),
    (HIGH_TRIPS, ACES_UP, STRAIGHT),
    (PAIR[14], PAIR[13], TRIPS),
)
# Large bets and repeated raises call for a better hand. `pressure` counts how many steps up this
# list the weakest playable hand moves.
_THRESHOLDS = (
    PAIR[8],
    PAIR[11],
    PAIR[13],
    TWO_PAIR,
    ACES_UP,
    TRIPS,
    HIGH_TRIPS,
    STRAIGHT,
    FLUSH,
    FULL_HOUSE,
)


def _tighter(weakest: int, steps: int) -> int:
    """Return the threshold that is this many steps above `weakest`."""
    for threshold in _THRESHOLDS:
        if threshold > weakest and steps > 0:
            weakest = threshold
            steps -= 1
    return weakest


def steady(state: State, who: int, hand: int) -> Weights:
    weights = [0.0] * CHOICES
    weights[book_choice(state, who, hand)] = 1.0
    return weights


def book_choice(state: State, who: int, hand: int) -> int:
    """Return Steady's choice. Steady plays few hands, bets its good ones, and never bluffs.

    Expert trains against this function, so it and its helpers must stay simple enough for numba.
    """
    if state[STAGE] == DRAW:
        return usual_draw(hand)
    price = sit.price(state, who)
    if hand >= MADE_CLASSES:  # About one in five draws to a straight or flush succeeds.
        return CALL if price <= 0.25 else FOLD
    if state[STAGE] == FIRST_BETS:
        to_call, to_raise = _first_bets(state, who, price)
    else:
        to_call, to_raise = _last_bets(state, who, price)
    if hand >= to_raise:
        return POT_RAISE
    return CALL if hand >= to_call or not price else FOLD


def _first_bets(state: State, who: int, price: float) -> tuple[int, int]:
    """Return the weakest hands that call and that raise before the draw."""
    raises = state[RAISES]
    if not raises:
        return _unraised_pot(state, who)
    if price <= 0.25:
        to_call = PAIR[6]
    elif price < 0.35:
        to_call = PAIR[9]
    else:
        to_call = PAIR[13]
    # A call of over 12 big blinds adds one step, and a call of over 40 adds two.
    pressure = sit.limits_exceeded(sit.cost(state, who) / state[BLIND], (12, 40))
    if not state[FIXED_LIMIT]:
        pressure += raises - 1
    if sit.depth(state, who) <= 10 * state[BLIND]:  # A short stack cannot wait for a better hand.
        to_call = min(to_call, PAIR[10])
        pressure = 0
    return _tighter(to_call, pressure), _tighter(JACKS_UP, 2 * (raises - 1) + pressure)


def _unraised_pot(state: State, who: int) -> tuple[int, int]:
    """Return the weakest hands that call and that raise, if nobody has raised before the draw."""
    callers, waiting = sit.rivals(state, who)
    to_raise = _tighter(_OPENING[waiting], callers if waiting else 0)
    if state[STAKE + who]:  # The player has posted a blind.
        return PAIR[2], to_raise
    return (PAIR[9] if callers else to_raise), to_raise


def _last_bets(state: State, who: int, price: float) -> tuple[int, int]:
    """Return the weakest hands that call and that bet or raise after the draw."""
    to_bet, to_call, to_raise = _AFTER_DRAW[min(sit.rival_cards_drawn(state, who), 3)]
    # A bet or raise against several rivals needs a better hand.
    extra_steps = 1 if sum(sit.rivals(state, who)) > 1 else 0
    if not price:
        return 0, _tighter(to_bet, extra_steps)
    pressure = 2 * (state[RAISES] - 1)
    if price > 0.4:
        pressure += 3
    elif price > 0.3:
        pressure += 1
    if price < 0.14:
        to_call = min(to_call, PAIR[8] if state[RAISES] == 1 else TWO_PAIR)
    else:
        to_call = _tighter(to_call, pressure)
    return to_call, _tighter(to_raise, pressure + extra_steps)


def casual(state: State, who: int, hand: int) -> Weights:
    """Return Casual's weights. Casual calls too often, but needs a good hand to risk much."""
    weights = [0.0] * CHOICES
    if state[STAGE] == DRAW:
        cards = usual_draw(hand)
        if cards >= 3:
            weights[cards - 1] = _KEEPS_A_KICKER
        weights[cards] = 1 - sum(weights)
        return weights
    raise_chance = _casual_raise_chance(state, hand)
    weights[SMALL_RAISE] = raise_chance
    weights[CALL] = (1 - raise_chance) * _casual_call_chance(state, who, hand)
    weights[FOLD] = 1 - raise_chance - weights[CALL]
    return weights


def _casual_raise_chance(state: State, hand: int) -> float:
    weakest = PAIR[13] if state[STAGE] == FIRST_BETS else TWO_PAIR
    if _tighter(weakest, 2 * state[RAISES]) <= hand < MADE_CLASSES:
        return 0.6
    return 0.0 if state[RAISES] else 0.04  # Casual seldom bluffs, and only if nobody has raised.


def _casual_call_chance(state: State, who: int, hand: int) -> float:
    price = sit.price(state, who)
    if not price:
        return 1.0
    big_blinds = sit.cost(state, who) / state[BLIND]
    # The level is 0 up to 6 big blinds, 1 up to 25 and 2 above, but always 0 at a low price.
    cost_level = sit.limits_exceeded(big_blinds, (6, 25)) if price > 0.15 else 0
    if state[STAGE] == FIRST_BETS:
        weakest = (ACE_HIGH, PAIR[8], PAIR[13])[cost_level]
        if hand >= weakest and (hand < MADE_CLASSES or cost_level == 0):
            return 1.0
        return 0.6 if big_blinds <= 1 else 0.0
    if hand >= (PAIR[2], PAIR[11], TWO_PAIR)[cost_level]:
        return 1.0
    return 0.25 if hand == ACE_HIGH and cost_level == 0 else 0.0
