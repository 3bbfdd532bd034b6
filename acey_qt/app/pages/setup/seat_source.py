"""The first page's seats, as phones are offered them."""

from collections.abc import Callable, Sequence

from acey_qt.app.pages.setup.players import PlayerList
from acey_qt.app.pages.setup.rules_picker import RulesPicker
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.translation import tr
from acey_qt.model.game import game_for, table_is_full
from acey_qt.model.player import Player, name_problem


class SetupSeatSource:
    def __init__(self, players: PlayerList, picker: Callable[[], RulesPicker]) -> None:
        self._players, self._picker = players, picker

    def title(self) -> tuple[str, str]:
        return tr(game_for(self._picker().rules).title), rules_title(self._picker().rules)

    def players(self) -> Sequence[Player]:
        numbered = enumerate(self._players.players, 1)
        return [Player(p.name, p.level, seat) for seat, p in numbered if not name_problem(p.name)]

    def join_refusal(self, name: str) -> str | None:
        players, most = self._players.players, game_for(self._picker().rules).seats[-1]
        if len(players) >= most:
            return table_is_full(most)
        return name_problem(name, (player.name for player in players))

    def join(self, name: str) -> None:
        self._players.seat(Player(name))
