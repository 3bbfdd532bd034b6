"""Its table, controls and coach, joined together."""

from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.ui.coach import InBetweenCoach
from acey_qt.games.in_between.ui.controls import BetPanel
from acey_qt.games.in_between.ui.table import InBetweenTable
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.parts import Parts, Stage


def build(stage: Stage, setup: Setup[InBetweenRules]) -> Parts[InBetweenView]:
    table = InBetweenTable(stage.look, setup.players)
    controls = BetPanel(stage, setup, table.strip) if stage.playable else None
    return Parts(table, controls, InBetweenCoach(stage, setup, controls))
