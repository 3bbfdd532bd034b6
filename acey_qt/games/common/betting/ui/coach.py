"""The part of the coach that all poker games share: the chance to win against the call's price."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QLabel

from acey_qt.games.common.betting.advice import BettingAdvice
from acey_qt.games.common.betting.model.actions import Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.ui.coach import BackgroundCoach
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action
from acey_qt.widgets.kit.labels import ShrinkingLabel, restyle
from acey_qt.widgets.table.coach import ChanceBar

AdviceT = TypeVar("AdviceT", bound=BettingAdvice)


class BettingCoach(BackgroundCoach[BettingViewT, AdviceT], Generic[BettingViewT, AdviceT]):
    def make_advice_label(self) -> QLabel:
        return ShrinkingLabel("reason")  # A long reason must not push down what is under it.

    def set_short(self, is_short: bool) -> None:
        restyle(self.advice, "short", is_short)

    def suggested_action(self, advice: AdviceT) -> Action:
        return advice.action

    def explain(self, view: BettingViewT, advice: AdviceT) -> None:
        """Show the figures and the reason."""
        raise NotImplementedError

    def show_advice(self, view: BettingViewT, advice: AdviceT) -> None:
        if self._controls and not self._controls.view:  # The move has been made.
            self.show_no_advice()
        else:
            restyle(self.advice, "boxed", True)
            self.explain(view, advice)

    def show_no_advice(self) -> None:
        super().show_no_advice()
        restyle(self.advice, "boxed", False)
        self.set_headline(None, tr("The chances appear on your turn, once you see your cards."))
        self.bars.set_bars([ChanceBar(tr("Chance to win")), ChanceBar(tr("Price of the call"))])

    def show_price(self, view: BettingViewT, advice: AdviceT, reading: str) -> None:
        """Show advice on a bet. `reading` says how the chance was estimated."""
        self.set_headline(advice.chance, reading)
        chance = ChanceBar(tr("Chance to win"), percent(advice.chance), advice.chance)
        figure = percent(advice.price) if view.to_call else tr("free")
        price = ChanceBar(tr("Price of the call"), figure, advice.price, "accent")
        self.bars.set_bars([chance, price])
        self.suggestion.setText(_suggestion_title(advice.action))


def _suggestion_title(action: Action) -> str:
    match action:
        case RaiseTo(amount):
            return tr("Use suggested bet: {amount}").format(amount=money(amount))
        case Fold():
            return tr("Fold, as suggested")
        case Check():
            return tr("Check, as suggested")
    return tr("Call, as suggested")
