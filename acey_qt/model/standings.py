"""The players' final places, and the payments that settle a game."""

from collections.abc import Sequence

from msgspec import Struct

from acey_qt.model.payments import Payment, fewest_payments
from acey_qt.model.validation import Count, Money, MoneyChange, require


class Standing(Struct, frozen=True, omit_defaults=True):
    """One player's place and result."""

    seat: int
    place: int
    score: Money  # the balance, or the hands won
    net: MoneyChange  # the score, less everything that the player brought to the table
    # This is (biggest win,) in a game for money, or the best hand's category and ranks in
    # Five-card duel. A greater tuple is better.
    best: tuple[Money, ...]
    left_early: bool = False
    rebuys: Count = 0  # how many times the player bought back into the game
    # These two are in cents, and are set only at the end of a game with a buy-in.
    cash: int | None = None  # what the player has won or lost
    prize: int = 0

    @property
    def result(self) -> int:
        """The gain or loss that results show: the cash if there is any, and otherwise the net."""
        return self.net if self.cash is None else self.cash


class Settlement(Struct, frozen=True):
    """How a game for money is settled: among the players, or else with the house."""

    payments: list[Payment]
    house: int | None = None  # the house's gain, if the players played against the house
    in_cents: bool = False  # The game had a buy-in, so the payments are in cents.
    for_fun: bool = False  # Nothing is owed. Only the JSON lists the payments.

    @property
    def owed(self) -> list[Payment]:
        """The payments that the players are asked to make."""
        return [] if self.for_fun else self.payments


def payments_for(standings: Sequence[Standing]) -> list[Payment]:
    """Return the fewest payments that settle results which sum to zero."""
    return fewest_payments({standing.seat: standing.result for standing in standings})


def places(keys: Sequence[tuple[int, ...]]) -> list[int]:
    """Return the place of each key. The highest is first, and equal keys share a place."""
    return [1 + sum(other > key for other in keys) for key in keys]


def winners(standings: Sequence[Standing]) -> list[int]:
    """Return the seats that came first ahead of someone. A lone player must end with a gain."""
    if not any(standing.score for standing in standings):
        return []
    if len(standings) == 1:
        return [standing.seat for standing in standings if standing.net > 0]
    first = [standing.seat for standing in standings if standing.place == 1]
    return first if len(first) < len(standings) else []


def check_standings(standings: Sequence[Standing], seats: range) -> None:
    require(
        sorted([standing.seat for standing in standings]) == list(seats),
        *[standing.place in seats for standing in standings],
    )
