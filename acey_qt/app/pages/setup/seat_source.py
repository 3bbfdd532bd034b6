"""The `SeatSource` through which phones see and join the players on the setup page."""

from collections.abc import Callable, Sequence

from acey_qt.app.pages.setup.players import PlayerList
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.translation import tr
from acey_qt.model.game import game_for, table_is_full
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_problem


class SetupSeatSource:
    """Offers the players on the setup page to phones, before a game has started."""

    def __init__(self, players: PlayerList, rules: Callable[[], Rules]) -> None:
        self._players, self._rules = players, rules

    def title(self) -> tuple[str, str]:
        """Return the title of the game and the title of its rules."""
        return tr(game_for(self._rules()).title), rules_title(self._rules())

    def players(self) -> Sequence[Player]:
        numbered = enumerate(self._players.players, 1)
        return [p.seated(seat) for seat, p in numbered if not name_problem(p.name)]

    def join_refusal(self, name: str) -> str | None:
        """Return why nobody can join under this name, or None if they can."""
        players, max_players = self._players.players, game_for(self._rules()).seats[-1]
        if len(players) >= max_players:
            return table_is_full(max_players)
        return name_problem(name, (player.name for player in players))

    def join(self, player: Player) -> None:
        self._players.seat(player)
