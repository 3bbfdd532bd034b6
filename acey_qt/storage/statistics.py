"""Each player's finished games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, field

from acey_qt.model.player import Level, name_key
from acey_qt.model.standings import Standing, winners
from acey_qt.storage.archive import HistoryEntry

Identity = tuple[str, Level | None]  # the name's key, and the level


class PlayedGame(NamedTuple):
    id: int
    date: float
    standing: Standing
    won: bool
    places: dict[Identity, int]  # everyone's


class PlayerHistory(Struct):
    identity: Identity
    name: str
    games: list[PlayedGame] = field(default_factory=list)  # the earliest first

    @property
    def level(self) -> Level | None:
        return self.identity[1]

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def net(self) -> int:
        return sum(game.standing.net for game in self.games)

    @property
    def best_game(self) -> PlayedGame:
        return max(self.games, key=lambda game: game.standing.best)

    def duels(self) -> dict[Identity, list[int]]:
        """For each rival: the games that ended ahead of them, and behind; the commonest first."""
        found: dict[Identity, list[int]] = {}
        for game in self.games:
            for rival, place in game.places.items():
                if place != game.standing.place:
                    found.setdefault(rival, [0, 0])[place < game.standing.place] += 1
        return dict(sorted(found.items(), key=lambda each: -sum(each[1])))


def player_histories(
    history: Sequence[HistoryEntry], game: str, since: float = 0
) -> list[PlayerHistory]:
    """People first, and then the busiest. `history` is the latest first."""
    found: dict[Identity, PlayerHistory] = {}
    key_of = lru_cache(maxsize=None)(name_key)
    for row, summary in reversed(history):
        if not (row.finished and summary and summary.game == game and summary.counts):
            continue
        if row.played < since:
            continue
        first = winners(summary.standings)
        seated = list(zip(map(key_of, summary.names), summary.levels, strict=True))
        places = {seated[each.seat - 1]: each.place for each in summary.standings}
        for standing in summary.standings:
            identity = seated[standing.seat - 1]
            if identity not in found:
                found[identity] = PlayerHistory(identity, summary.names[standing.seat - 1])
            played = PlayedGame(row.id, row.played, standing, standing.seat in first, places)
            found[identity].games.append(played)
    return sorted(found.values(), key=lambda each: (bool(each.level), -len(each.games), -each.net))
