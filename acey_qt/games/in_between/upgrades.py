"""The upgrades of In-Between's steps from older save formats."""

from acey_qt.games.common.api.definition import Json, Upgrade


def _rename_orbits_ending(step: Json) -> None:
    """Rename format 1's ending "orbits" to "length", which every game uses."""
    for event in step["events"]:
        if event.get("reason") == "orbits":
            event["reason"] = "length"


UPGRADES = {1: Upgrade('"orbits"', _rename_orbits_ending)}
