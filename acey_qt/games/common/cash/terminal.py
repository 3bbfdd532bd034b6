"""What every game for money prints in the terminal."""

from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names
from acey_qt.games.common.cash.view import CashViewT


class CashTerminalFormat(TerminalFormat[CashViewT]):
    """A terminal format that also reports who is sitting out, and a pending buy-back."""

    def seating(self, view: CashViewT, names: Names) -> dict[str, object]:
        away = [seat in view.away for seat in names]
        return super().seating(view, names) | {"away": away, "rebuy": view.rebuy}
