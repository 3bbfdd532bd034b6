"""What a player can do in five-card draw."""

from collections.abc import Collection

from acey_qt.language import quoted, tr
from acey_qt.model.errors import MalformedActionError
from acey_qt.model.steps import Action


class Deal(Action, frozen=True, tag="Deal"):
    """Deal both hands face down."""


class Reveal(Action, frozen=True, tag="Reveal"):
    """Turn the hand face up."""


class Swap(Action, frozen=True, tag="Swap"):
    """Replace the cards at these places, 1 to 5: just one unless the rules swap together."""

    places: tuple[int, ...]

    def check_type(self) -> None:
        if self.places and not isinstance(self.places, Collection):
            problem = tr("places must be a tuple such as (1, 3), not {value}.")
            raise MalformedActionError(problem.format(value=quoted(repr(self.places))))


class SwapAll(Action, frozen=True, tag="SwapAll"):
    """Replace all five cards and end the turn."""


class Keep(Action, frozen=True, tag="Keep"):
    """End the turn with the hand as it is."""


class Ready(Action, frozen=True, tag="Ready"):
    """The second player takes the table."""


class NextHand(Action, frozen=True, tag="NextHand"):
    """Clear the table for another hand."""


ACTIONS = (Deal, Reveal, Swap, SwapAll, Keep, Ready, NextHand)
