"""Each player's finished games."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

from msgspec import Struct, field

from acey_qt.model.player import CharacterKey, Level, free_colour, name_key
from acey_qt.model.standings import Standing, winners
from acey_qt.storage.archive import HistoryEntry

# A player is known across games by `name_key`, level and character.
Identity = tuple[str, Level | None, CharacterKey | None]


class PlayedGame(NamedTuple):
    """One finished game, from the side of one of its players."""

    id: int
    date: float
    standing: Standing
    won: bool
    places: dict[Identity, int]  # This has the place of every player.
    chip_value: float = 1  # These are the dollars that one chip cost.

    @property
    def net(self) -> float:
        """The result in dollars, so that games with different buy-ins can be added up."""
        return self.standing.net if self.standing.cash is None else self.standing.cash / 100

    @property
    def best(self) -> tuple[float, ...]:
        """`Standing.best`, with any chips as dollars."""
        return tuple(each * self.chip_value for each in self.standing.best)


class PlayerHistory(Struct):
    """One player's finished games, the earliest first."""

    identity: Identity
    name: str
    games: list[PlayedGame] = field(default_factory=list)
    colour: int | None = None  # This is the latest colour that the player had as their own.

    @property
    def level(self) -> Level | None:
        return self.identity[1]

    @property
    def character(self) -> CharacterKey | None:
        return self.identity[2]

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def net(self) -> float:
        return round(sum(game.net for game in self.games), 2)

    @property
    def best_game(self) -> PlayedGame:
        return max(self.games, key=lambda game: game.best)

    def head_to_head(self) -> dict[Identity, list[int]]:
        """Return how often this player finished ahead of each rival, and how often behind.

        Each value is [ahead, behind]. The rivals with the most such games come first.
        """
        counts: dict[Identity, list[int]] = {}
        for game in self.games:
            for rival, place in game.places.items():
                if game.standing.place < place:
                    counts.setdefault(rival, [0, 0])[0] += 1
                elif game.standing.place > place:
                    counts.setdefault(rival, [0, 0])[1] += 1
        return dict(sorted(counts.items(), key=lambda each: -sum(each[1])))


def colours_of(players: Sequence[PlayerHistory]) -> dict[Identity, int]:
    """Return each player's own colour, or a free one if they have none."""
    colours = {player.identity: player.colour for player in players if player.colour}
    for player in players:
        if not player.colour:
            colours[player.identity] = free_colour(colours.values())
    return colours


def player_histories(
    history: Sequence[HistoryEntry], game: str, since: float = 0
) -> list[PlayerHistory]:
    """Return each player's history: people first, and then those with the most games.

    `history` must have the latest game first. `game` is a game's key, and `since` is a Unix time.
    """
    players: dict[Identity, PlayerHistory] = {}
    key_of = cache(name_key)
    for row, summary in reversed(history):
        if not (row.finished and summary and summary.game == game and summary.counts):
            continue
        if row.played < since:
            continue
        winning_seats = winners(summary.standings)
        characters = chain(summary.characters, repeat(None))
        seated = list(zip(map(key_of, summary.names), summary.levels, characters, strict=False))
        places = {seated[each.seat - 1]: each.place for each in summary.standings}
        for standing in summary.standings:
            identity = seated[standing.seat - 1]
            if identity not in players:
                players[identity] = PlayerHistory(identity, summary.names[standing.seat - 1])
            played = PlayedGame(
                row.id,
                row.played,
                standing,
                standing.seat in winning_seats,
                places,
                summary.chip_value,
            )
            players[identity].games.append(played)
            if colour := dict(enumerate(summary.colours, 1)).get(standing.seat):
                players[identity].colour = colour
    return sorted(
        players.values(), key=lambda each: (bool(each.level), -len(each.games), -each.net)
    )
