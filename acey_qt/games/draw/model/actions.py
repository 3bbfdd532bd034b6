"""What a player can do in five-card draw."""

from acey_qt.model.game import Action


class Deal(Action, frozen=True):
    """Deal both hands face down."""


class Reveal(Action, frozen=True):
    """Turn the hand face up."""


class Swap(Action, frozen=True):
    """Replace the cards at these places, 1 to 5: just one unless the rules swap together."""

    places: tuple[int, ...]


class SwapAll(Action, frozen=True):
    """Replace all five cards and end the turn."""


class Keep(Action, frozen=True):
    """End the turn with the hand as it is."""


class Ready(Action, frozen=True):
    """The second player takes the table."""


class NextHand(Action, frozen=True):
    """Clear the table for another hand."""


DrawAction = Deal | Reveal | Swap | SwapAll | Keep | Ready | NextHand
