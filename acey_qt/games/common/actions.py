"""The actions that several games share."""

from collections.abc import Collection
from typing import ClassVar

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import MalformedActionError
from acey_qt.model.hands import PLACES
from acey_qt.model.steps import Action


class Swap(Action, frozen=True, tag="Swap"):
    """Replace the cards at these places, 1 to 5."""

    places: tuple[int, ...]

    def refusal(self) -> str | None:
        """Return why `places` does not name cards of a hand, or None if it does."""
        places = self.places
        if places and not isinstance(places, Collection):
            problem = tr("places must be a tuple such as (1, 3), not {value}.")
            raise MalformedActionError(problem.format(value=quoted(repr(places))))
        if not places or any(type(place) is not int or place not in PLACES for place in places):
            return tr("The places are 1 to 5.")
        return tr("Name each place only once.") if len(set(places)) < len(places) else None


class Keep(Action, frozen=True, tag="Keep"):
    """End the turn with the hand as it is."""


class NextHand(Action, frozen=True, tag="NextHand"):
    """Clear the table for another hand."""


class Leave(Action, frozen=True, tag="Leave"):
    """Leave the table, keeping the balance."""

    is_play: ClassVar = False
