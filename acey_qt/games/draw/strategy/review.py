"""The chance given up by each choice of cards, where that can be known exactly."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.holds import hold_for
from acey_qt.games.draw.model.actions import SwapAll
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.odds import finished_rival, holds_in
from acey_qt.model.cards import Card
from acey_qt.model.hands import PLACES
from acey_qt.model.steps import Step, decisions


class Decision(NamedTuple):
    step: int  # the step that shows the moment before it
    view: DrawView
    swapped: tuple[Card, ...]
    best: tuple[Card, ...]
    share: float
    given_up: float
    at_least: bool  # swapping card by card, the best choice may be worth more than its figure


def review(rules: DrawRules, steps: Iterable[Step[DrawView]]) -> list[Decision]:
    """The choices that ended a turn against a finished, visible hand; the costliest first."""
    judged = []
    for before, step in decisions(steps):
        view = before.view.seen_by(frozenset([step.seat or 0]))  # Only what the player knew.
        if not (view.hand and finished_rival(view)):
            continue
        swap: Sequence[int]
        match step.action:
            case Keep():
                swap = ()
            case SwapAll():
                swap = PLACES
            case Swap(places) if not view.adaptable:
                swap = places
            case _:
                continue
        holds = holds_in(rules, view)
        chosen, best = hold_for(holds, swap), holds[0]
        swapped, advised = (tuple(view.hand[p - 1] for p in hold.swap) for hold in (chosen, best))
        given_up = best.share - chosen.share
        at_least = view.adaptable and best.share < 1
        judged.append(
            Decision(before.number, view, swapped, advised, chosen.share, given_up, at_least)
        )
    return sorted(judged, key=lambda decision: -decision.given_up)
