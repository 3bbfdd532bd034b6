"""Its steps in older save formats."""

from acey_qt.games.common.api.definition import Json, Upgrade


def _discards_by_seat(step: Json) -> None:
    """Format 1 ran together the discards of the hands that the screen showed, and had no others."""
    view = step["view"]
    pile = view["discards"]
    if pile and not (pile[0] and isinstance(pile[0][0], int)):
        return
    view["discards"] = []
    for hand, count in zip(view["hands"], view["swapped"], strict=True):
        known = count if hand else 0
        view["discards"].append(pile[:known])
        pile = pile[known:]


UPGRADES = {1: Upgrade('"DrawView"', _discards_by_seat)}
