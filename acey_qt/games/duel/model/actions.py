"""What a player can do in the five-card duel."""

from typing import ClassVar

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.model.hands import PLACES
from acey_qt.model.steps import Action


class Deal(Action, frozen=True, tag="Deal"):
    """Deal both hands face down."""


class Reveal(Action, frozen=True, tag="Reveal"):
    """Turn the hand face up."""

    shows_hand: ClassVar = True


class SwapAll(Action, frozen=True, tag="SwapAll"):
    """Replace all five cards and end the turn."""


class Ready(Action, frozen=True, tag="Ready"):
    """Begin the second player's turn."""


ACTIONS = (Deal, Reveal, Swap, SwapAll, Keep, Ready, NextHand)


def action_for(places: tuple[int, ...], *, together: bool) -> Action:
    """Return the action that swaps the cards at these places, which count from 1.

    Unless the rules swap cards `together`, a move swaps either one card or all five.
    """
    if not places:
        return Keep()
    return Swap(places) if together or len(places) == 1 else SwapAll()


def places_of(action: Action) -> tuple[int, ...]:
    """Return the places of the cards that an action swaps."""
    if isinstance(action, Swap):
        return action.places
    return tuple(PLACES) if isinstance(action, SwapAll) else ()
