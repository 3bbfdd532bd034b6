"""Its table, controls and coach, joined together."""

from acey_qt.games.poker.model.rules import PokerRules
from acey_qt.games.poker.model.view import PokerView
from acey_qt.games.poker.ui.coach import PokerCoach
from acey_qt.games.poker.ui.controls import PokerControls
from acey_qt.games.poker.ui.table import PokerTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.parts import Parts, Stage


def build(stage: Stage, setup: Setup[PokerRules]) -> Parts[PokerView]:
    table = PokerTable(stage, setup)
    controls = PokerControls(stage, setup, table) if stage.playable else None
    return Parts(table, controls, PokerCoach(stage, setup, controls))
