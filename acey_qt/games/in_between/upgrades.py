"""Its steps in older save formats."""

from acey_qt.games.common.api.definition import Json, Upgrade


def _ending_for_any_game(step: Json) -> None:
    for event in step["events"]:
        if event.get("reason") == "orbits":
            event["reason"] = "length"


UPGRADES = {1: Upgrade('"orbits"', _ending_for_any_game)}
