"""What the games of an evening add up to, and what the evenings of a season do.

Sums are in cents. A person's key is the `name_key` of their name.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from acey_qt.model.evening import Evening
from acey_qt.model.game import AnyGame, game_for
from acey_qt.model.options import Rules
from acey_qt.model.payments import Payment, fewest_payments
from acey_qt.model.player import Player, free_colour, name_key


def would_count(rules: Rules, players: Iterable[Player]) -> bool:
    """Return whether such a game goes into a ledger once it is finished."""
    return game_for(rules).is_for_money(rules) and all(player.is_person for player in players)


def counted_cash(game: AnyGame) -> tuple[int, ...] | None:
    """Return the results by seat, or None if the game is unfinished or was played for fun."""
    if not (game.over and would_count(game.rules, game.players)):
        return None
    return tuple(game.cash_result(seat) or 0 for seat in game.seat_numbers)


class LedgerGame(NamedTuple):
    """One game of an evening."""

    id: int
    key: str  # This says which game it is.
    is_finished: bool
    people: Mapping[str, str]  # These are the names of the people who sat in it, by key.
    results: Mapping[str, int]  # This is empty unless the game is counted.
    had_computer: bool = False


class NamedPayment(NamedTuple):
    payer: str
    payee: str
    amount: int

    def involves(self, name: str) -> bool:
        return name_key(name) in (name_key(self.payer), name_key(self.payee))


class Ledger:
    """An evening's games and each person's total. `unreadable` counts its damaged games."""

    def __init__(self, evening: Evening, games: Sequence[LedgerGame], unreadable: int = 0) -> None:
        self.evening, self.games, self.unreadable = evening, games, unreadable
        self.counted = [game for game in games if game.results]
        self.names: dict[str, str] = {}  # Everyone who sat in a game, as first written.
        for game in games:
            self.names |= {key: name for key, name in game.people.items() if key not in self.names}
        totals: Counter[str] = Counter()
        for game in self.counted:
            totals.update(game.results)
        self.totals = dict(totals.most_common())  # Everyone who sat in a counted game, best first.

    @cached_property
    def colours(self) -> dict[str, int]:
        """Each person's colour. Somebody who only joined a game in the terminal gets a free one."""
        colours = {each.key: each.player.colour or 1 for each in self.evening.attendees}
        for key in self.names:
            if key not in colours:
                colours[key] = free_colour(colours.values())
        return colours

    @property
    def chooser(self) -> Player | None:
        """Whoever is furthest behind of those still here, or None if none of them is behind."""
        here = [a for a in self.evening.attendees if a.player.is_person and not a.has_gone]
        behind = [each for each in here if self.totals.get(each.key, 0) < 0]
        return min(behind, key=lambda each: self.totals[each.key]).player if behind else None

    def payments(self) -> list[NamedPayment]:
        """Return the fewest payments that settle the totals, those furthest behind first."""
        keys = list(reversed(self.totals))
        payments = _payments_for(tuple(self.totals[key] for key in keys))
        names = [self.names[key] for key in keys]
        return [NamedPayment(names[one], names[other], cents) for one, other, cents in payments]


@lru_cache(maxsize=1)  # The page and every phone ask for the same totals.
def _payments_for(totals: tuple[int, ...]) -> Sequence[Payment]:
    return fewest_payments(dict(enumerate(totals)))


class SeasonLine(NamedTuple):
    """One person's season."""

    name: str
    colour: int
    evenings: int  # They sat in a game on this many.
    won: int  # On this many, they were ahead and nobody was further ahead.
    total: int
    best: int | None  # This is their best night, if they have sat in a counted game.


def season_of(ledgers: Sequence[Ledger]) -> list[SeasonLine]:
    """Return a line for each person, best first. Give the ledgers with the earliest first."""
    attended: dict[str, list[Ledger]] = {}
    for ledger in ledgers:
        for key in ledger.names:
            attended.setdefault(key, []).append(ledger)
    lines = []
    for key, theirs in attended.items():
        nights = [
            (each.totals[key], max(each.totals.values())) for each in theirs if key in each.totals
        ]
        results = [result for result, _ in nights]
        won = sum(0 < result == top for result, top in nights)
        name, colour = theirs[0].names[key], theirs[-1].colours[key]
        lines.append(
            SeasonLine(name, colour, len(theirs), won, sum(results), max(results, default=None))
        )
    return sorted(lines, key=lambda line: -line.total)
