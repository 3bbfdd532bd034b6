"""Its table, controls and coach, joined together."""

from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.ui.coach import DrawPokerCoach
from acey_qt.games.draw_poker.ui.controls import PokerControls
from acey_qt.games.draw_poker.ui.table import PokerTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import GameWidgets, TableContext


def build(context: TableContext, setup: Setup[PokerRules]) -> GameWidgets[DrawPokerView]:
    table = PokerTable(context, setup)
    controls = PokerControls(context, setup, table) if context.playable else None
    return GameWidgets(table, controls, DrawPokerCoach(context, setup, controls))
