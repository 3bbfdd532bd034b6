"""The chance given up by each choice of cards, by the coach's figures."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.draw.model.actions import SwapAll
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.moves import choice_for, choices_in
from acey_qt.games.draw.strategy.odds import finished_rival
from acey_qt.model.cards import Card
from acey_qt.model.hands import PLACES
from acey_qt.model.steps import Step, decisions

# Within this much, figures that are not exact cannot tell two choices apart.
_TOLERANCE, _ROUNDING = 0.01, 1e-9


class Decision(NamedTuple):
    step: int  # the step that shows the moment before it
    view: DrawView
    swapped: tuple[Card, ...]
    best: tuple[Card, ...]
    share: float
    given_up: float


def review(rules: DrawRules, steps: Iterable[Step[DrawView]]) -> list[Decision]:
    """Every choice of cards that can be seen; the costliest first."""
    judged = []
    for before, step in decisions(steps):
        view = before.view.seen_by(frozenset([step.seat or 0]))  # Only what the player knew.
        if not view.hand:
            continue
        swap: Sequence[int]
        match step.action:
            case Keep():
                swap = ()
            case SwapAll():
                swap = PLACES
            case Swap(places):
                swap = places
            case _:
                continue
        choices = choices_in(rules, view)
        chosen, best = choice_for(choices, swap), choices[0]
        swapped, advised = (tuple(view.hand[p - 1] for p in hold.swap) for hold in (chosen, best))
        gap = best.share - chosen.share
        exact = finished_rival(view) and not view.adaptable
        given_up = gap if gap > (_ROUNDING if exact else _TOLERANCE) else 0
        judged.append(Decision(before.number, view, swapped, advised, chosen.share, given_up))
    return sorted(judged, key=lambda decision: -decision.given_up)
