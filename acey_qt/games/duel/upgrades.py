"""The upgrades of a five-card duel's steps from older save formats."""

from acey_qt.games.common.api.definition import Json, Upgrade


def _discards_by_seat(step: Json) -> None:
    """Split a view's discards into one list for each seat.

    Format 1 stored a single list, which held only the discards of the hands that were face up.
    """
    view = step["view"]
    pile = view["discards"]
    if pile and not (pile[0] and isinstance(pile[0][0], int)):
        return  # The list holds lists of cards, so it is split already.
    view["discards"] = []
    for hand, count in zip(view["hands"], view["swapped"], strict=True):
        # A hand that was face down is None, and its discards were not stored.
        known = count if hand else 0
        view["discards"].append(pile[:known])
        pile = pile[known:]


# The key is the format to upgrade from. "DrawView" is the tag under which `DuelView` is saved.
UPGRADES = {1: Upgrade('"DrawView"', _discards_by_seat)}
