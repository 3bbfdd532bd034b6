"""Builds the table, the controls and the coach of In-Between."""

from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.ui.coach import InBetweenCoach
from acey_qt.games.in_between.ui.controls import InBetweenControls
from acey_qt.games.in_between.ui.table import InBetweenTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import GameWidgets, TableContext


def build(context: TableContext, setup: Setup[InBetweenRules]) -> GameWidgets[InBetweenView]:
    table = InBetweenTable(context.appearance, setup.players, is_television=context.is_television)
    controls = InBetweenControls(context, setup, table.strip) if context.playable else None
    return GameWidgets(table, controls, InBetweenCoach(context, setup, controls))
