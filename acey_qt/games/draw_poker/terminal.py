"""The draw in the terminal."""

from acey_qt.games.common.betting.terminal import BettingTerminalFormat
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.words import DrawPokerWords
from acey_qt.i18n.translation import tr


class DrawPokerTerminalFormat(BettingTerminalFormat[DrawPokerView]):
    words = DrawPokerWords

    def _draw_notes(self, view: DrawPokerView, seat: int) -> list[str]:
        drawn = view.drawn_by(seat)
        return [] if drawn is None else [tr("drew {count}").format(count=drawn)]
