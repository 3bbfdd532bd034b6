"""The coach of Texas hold'em."""

from collections.abc import Callable
from functools import partial

from acey_qt.games.common.betting.ui.coach import BettingCoach
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.reasons import reason_for
from acey_qt.games.holdem.strategy.advice import HoldemAdvice, advise
from acey_qt.i18n.translation import tr
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import TableContext


class HoldemCoach(BettingCoach[HoldemView, HoldemAdvice]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[HoldemRules],
        controls: BettingControls[HoldemView] | None,
    ) -> None:
        self._setup = setup
        super().__init__(context, controls, rows=2, row_height=30)
        self.advice.setObjectName("reason")

    def task_for(self, view: HoldemView) -> Callable[[], HoldemAdvice] | None:
        return partial(advise, view, self._setup.levels) if view.hand else None

    def explain(self, view: HoldemView, advice: HoldemAdvice) -> None:
        self.show_price(view, advice, tr("estimated chance to win, by how your rivals played"))
        self.advice.setText(reason_for(view, advice))
