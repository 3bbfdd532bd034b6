"""Who finished where."""

from collections.abc import Sequence

from msgspec import Struct

from acey_qt.model.sense import Change, Money, require


class Standing(Struct, frozen=True):
    seat: int
    place: int
    score: Money  # the balance, or the hands won
    net: Change  # how far ahead of where the player began
    best: tuple[Money, ...]  # the player's best moment, in the game's own terms; more is better
    left_early: bool = False


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each merit's place, the highest first. Equals share one."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def winners(standings: Sequence[Standing]) -> list[int]:
    """The seats that beat somebody to first place. Alone, the one to beat is the pot."""
    if len(standings) == 1:
        return [standing.seat for standing in standings if standing.net > 0]
    first = [standing.seat for standing in standings if standing.place == 1]
    return first if len(first) < len(standings) else []


def check_standings(standings: Sequence[Standing], seats: range) -> None:
    require(
        sorted([standing.seat for standing in standings]) == list(seats),
        *[standing.place in seats for standing in standings],
    )
