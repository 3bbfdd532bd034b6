"""Builds the table, the controls and the coach of the five-card duel."""

from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.ui.coach import DuelCoach
from acey_qt.games.duel.ui.controls import DuelControls
from acey_qt.games.duel.ui.table import DuelTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import GameWidgets, TableContext


def build(context: TableContext, setup: Setup[DrawRules]) -> GameWidgets[DuelView]:
    table = DuelTable(context.appearance, setup.players, is_television=context.is_television)
    controls = DuelControls(context, setup, table) if context.playable else None
    return GameWidgets(table, controls, DuelCoach(context, setup.rules, controls))
