"""Builds the table, the controls and the coach of draw poker."""

from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.moves import DrawPokerMoves
from acey_qt.games.draw_poker.ui.coach import DrawPokerCoach
from acey_qt.games.draw_poker.ui.table import DrawPokerTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import GameWidgets, TableContext


def build(context: TableContext, setup: Setup[PokerRules]) -> GameWidgets[DrawPokerView]:
    table = DrawPokerTable(context, setup)
    moves = DrawPokerMoves(setup.rules, setup.shown_names)
    controls = BettingControls(context, moves, table) if context.playable else None
    return GameWidgets(table, controls, DrawPokerCoach(context, setup, controls))
