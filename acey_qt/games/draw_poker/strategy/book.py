"""Steady's book game, and Casual's loose one. Each gives the weight of every choice."""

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

_SURELY = [[float(choice == sure) for choice in range(CHOICES)] for sure in range(CHOICES)]
# The least to raise an unraised pot with, by the players still to move.
_OPENING = (PAIR[12], PAIR[5], PAIR[8], PAIR[11], PAIR[12], PAIR[13])
# The least to bet, to call and to raise with after the draw, by the cards that the rival drew.
_AFTER_DRAW = (
    (FULL_HOUSE, STRAIGHT, FULL_HOUSE + 1),
    (ACES_UP, JACKS_UP, STRAIGHT),
    (HIGH_TRIPS, ACES_UP, STRAIGHT),
    (PAIR[14], PAIR[13], TRIPS),
)
# Against more pressure, the book asks for the next of these.
_RUNGS = (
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


def _tighter(least: int, rungs: int) -> int:
    for rung in _RUNGS:
        if rung > least and rungs > 0:
            least, rungs = rung, rungs - 1
    return least


def steady(state: State, who: int, hand: int) -> Weights:
    return _SURELY[book_choice(state, who, hand)]


def book_choice(state: State, who: int, hand: int) -> int:
    """Tight, honest and regular: it bets what it has, and never bluffs.

    Expert trains against this too, so it keeps to the arithmetic that the training can compile.
    """
    if state[STAGE] == DRAW:
        return usual_draw(hand)
    price = sit.price(state, who)
    if hand >= MADE_CLASSES:  # About one in five of these draws comes in.
        return CALL if price <= 0.25 else FOLD
    if state[STAGE] == FIRST_BETS:
        to_call, to_raise = _first_bets(state, who, price)
    else:
        to_call, to_raise = _last_bets(state, who, price)
    if hand >= to_raise:
        return POT_RAISE
    return CALL if hand >= to_call or not price else FOLD


def _first_bets(state: State, who: int, price: float) -> tuple[int, int]:
    moved, waiting = sit.rivals(state, who)
    raises = state[RAISES]
    if not raises:
        opening = _tighter(_OPENING[waiting], moved * (waiting > 0))
        return (PAIR[2] if state[STAKE + who] else PAIR[9] if moved else opening), opening
    blinds = sit.cost(state, who) / state[BLIND]
    pressure = (raises - 1) * (not state[FIXED_LIMIT]) + (blinds > 12) + (blinds > 40)
    least = PAIR[6] if price <= 0.25 else PAIR[9] if price < 0.35 else PAIR[13]
    if sit.depth(state, who) <= 10 * state[BLIND]:  # Waiting for better would cost as much.
        least, pressure = min(least, PAIR[10]), 0
    return _tighter(least, pressure), _tighter(JACKS_UP, 2 * raises - 2 + pressure)


def _last_bets(state: State, who: int, price: float) -> tuple[int, int]:
    to_bet, to_call, to_raise = _AFTER_DRAW[min(sit.telling_draw(state, who), 3)]
    crowd = sum(sit.rivals(state, who)) > 1
    if not price:
        return 0, _tighter(to_bet, int(crowd))
    if price < 0.14:
        to_call = min(to_call, PAIR[8] if state[RAISES] == 1 else TWO_PAIR)
    pressure = 2 * (state[RAISES] - 1) + (price > 0.3) + 2 * (price > 0.4)
    return _tighter(to_call, pressure * (price >= 0.14)), _tighter(to_raise, pressure + crowd)


def casual(state: State, who: int, hand: int) -> Weights:
    """It pays to see too many hands, but wants something real before it risks much."""
    if state[STAGE] == DRAW:
        keeps_a_kicker = 0.3 * (usual_draw(hand) >= 3)
        weights = [0.0] * CHOICES
        weights[usual_draw(hand)] = 1 - keeps_a_kicker
        weights[usual_draw(hand) - 1] += keeps_a_kicker
        return weights
    made, first = hand < MADE_CLASSES, state[STAGE] == FIRST_BETS
    blinds, price = sit.cost(state, who) / state[BLIND], sit.price(state, who)
    costly = (blinds > 6) + (blinds > 25) if price > 0.15 else 0
    if first:
        wanted = (ACE_HIGH, PAIR[8], PAIR[13])[costly]
        stays = 1.0 if hand >= wanted and (made or not costly) else 0.6 * (blinds <= 1)
    else:
        stays = (
            1.0
            if hand >= (PAIR[2], PAIR[11], TWO_PAIR)[costly]
            else 0.25 * (hand == ACE_HIGH and not costly)
        )
    strong = made and hand >= _tighter(PAIR[13] if first else TWO_PAIR, 2 * state[RAISES])
    raises = 0.6 if strong else 0.04 * (not state[RAISES])
    weights = [0.0] * CHOICES
    weights[SMALL_RAISE] = raises
    weights[CALL] = (1 - raises) * (stays if price else 1)
    weights[FOLD] = 1 - raises - weights[CALL]
    return weights
