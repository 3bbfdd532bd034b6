"""Its table, controls and coach, joined together."""

from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.ui.coach import DrawCoach
from acey_qt.games.draw.ui.controls import DrawControls
from acey_qt.games.draw.ui.table import DrawTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.parts import Parts, Stage


def build(stage: Stage, setup: Setup[DrawRules]) -> Parts[DrawView]:
    table = DrawTable(stage.look, setup.players)
    controls = DrawControls(stage, setup, table) if stage.playable else None
    return Parts(table, controls, DrawCoach(stage.look, stage.background, setup.rules, controls))
