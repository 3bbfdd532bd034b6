"""The `SeatSource` through which phones see and join the guests on the setup page."""

from collections.abc import Callable, Sequence

from acey_qt.app.pages.setup.choices import MOST_GUESTS
from acey_qt.app.pages.setup.guest_list import GuestList
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.translation import tr
from acey_qt.model.game import game_for, table_is_full
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key, name_problem


class SetupSeatSource:
    """Offers every guest to the phones, whether or not the chosen game has a seat for them."""

    def __init__(
        self, guests: GuestList, rules: Callable[[], Rules], seated: Callable[[], list[Player]]
    ) -> None:
        self._guests, self._rules, self._seated = guests, rules, seated

    def title(self) -> tuple[str, str]:
        """Return the title of the game and the title of its rules."""
        return tr(game_for(self._rules()).title), rules_title(self._rules())

    def players(self) -> Sequence[Player]:
        numbered = enumerate((editor.known for editor in self._guests.editors), 1)
        return [p.seated(seat) for seat, p in numbered if not name_problem(p.name)]

    def will_watch(self, name: str) -> bool:
        has_seat = name_key(name) in (name_key(each.name) for each in self._seated())
        return not (has_seat or self._guests.problem)

    def join_refusal(self, name: str) -> str | None:
        """Return why nobody can join under this name, or None if they can."""
        if len(self._guests.editors) >= MOST_GUESTS:
            return table_is_full(MOST_GUESTS)
        return name_problem(name, (player.name for player in self._guests.players))

    def join(self, player: Player) -> None:
        self._guests.welcome(player)
