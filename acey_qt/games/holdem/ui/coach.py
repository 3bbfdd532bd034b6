"""The coach of Texas hold'em."""

from collections.abc import Callable
from functools import partial

from acey_qt.games.common.betting.ui.coach import BettingCoach
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.holdem.model.outs import outs_of
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.reasons import reason_for
from acey_qt.games.holdem.strategy.advice import HoldemAdvice, advise
from acey_qt.games.holdem.ui.outs import OutsPicture
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.setup import Setup
from acey_qt.widgets.kit.labels import ShrinkingLabel
from acey_qt.widgets.table.context import TableContext


class HoldemCoach(BettingCoach[HoldemView, HoldemAdvice]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[HoldemRules],
        controls: BettingControls[HoldemView] | None,
    ) -> None:
        self._setup = setup
        self._terms = ShrinkingLabel("call_terms")
        self._outs = OutsPicture(context.appearance)
        super().__init__(context, controls, rows=2, row_height=30)
        self.reading.setObjectName("long_reading")  # Some languages need a fourth line.
        self.add_below(self.bars, self._terms)
        self.add_below(self.suggestion, self._outs)

    def set_short(self, is_short: bool) -> None:
        super().set_short(is_short)
        self._terms.setVisible(not is_short)

    def task_for(self, view: HoldemView) -> Callable[[], HoldemAdvice] | None:
        setup = self._setup
        return partial(advise, view, setup.levels, setup.styles) if view.hand else None

    def explain(self, view: HoldemView, advice: HoldemAdvice) -> None:
        self.show_price(view, advice, tr("estimated chance to win, by how your rivals played"))
        self.advice.setText(reason_for(view, advice))
        self._terms.setText(_call_terms(view))
        self._outs.set_outs(outs_of(view.hand, view.board))

    def show_no_advice(self) -> None:
        super().show_no_advice()
        self._terms.clear()
        self._outs.set_outs(None)


def _call_terms(view: HoldemView) -> str:
    if not view.to_call:
        return tr("It costs nothing to stay in.")
    words = tr("You pay {cost} to win {gain}.")
    return words.format(cost=money(view.to_call), gain=money(view.to_win))
