"""The coach of Texas hold'em."""

from acey_qt.games.common.betting.ui.coach import BettingAdvice, BettingCoach
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import TableContext


class HoldemCoach(BettingCoach[HoldemView, BettingAdvice]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[HoldemRules],
        controls: BettingControls[HoldemView] | None,
    ) -> None:
        super().__init__(context, controls, rows=2, row_height=30)

    def task_for(self, view: HoldemView) -> None:
        return None
