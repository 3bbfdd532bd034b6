"""The poker coach."""

from functools import partial

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.model.actions import Check, Fold, RaiseTo
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.common.five_card.holds import Hold, choice_for
from acey_qt.games.common.five_card.swaps import choice_words
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.reasons import reason_for
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice, advise
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.hands import Category
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.table.coach import ChanceBar, Coach
from acey_qt.widgets.table.context import TableContext

_ROWS = 3


class DrawPokerCoach(Coach[DrawPokerView]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[PokerRules],
        controls: BettingControls[DrawPokerView] | None,
    ) -> None:
        super().__init__(context.appearance, context.background, _ROWS, 30)
        self.advice.setObjectName("reason")
        self._setup, self._controls = setup, controls
        self._view: DrawPokerView | None = None
        self._advice: DrawPokerAdvice | None = None
        if controls:
            controls.changed.connect(self._refresh)
        self._refresh()

    def show_view(self, view: DrawPokerView) -> None:
        self._view = view
        if view.hand:
            self.run_in_background(
                partial(advise, self._setup.rules, view, self._setup.levels), self._take
            )
        else:
            self.clear()

    def clear(self) -> None:
        super().clear()
        self._advice = None
        self._refresh()

    def follow(self) -> None:
        if self._controls and self._advice:
            self._controls.propose(self._advice.action)

    def _take(self, advice: DrawPokerAdvice) -> None:
        self._advice = advice
        self._refresh()
        if self._controls:
            self._controls.move_buttons.hold(self.suggestion)

    def _refresh(self) -> None:
        view, controls = self._view, self._controls
        advice = None if controls and not controls.view else self._advice
        if controls:
            controls.move_buttons.allow(self.suggestion, advice is not None)
        if not (view and advice):
            self.set_headline(None, tr("The chances appear on your turn, once you see your cards."))
            self.bars.set_bars([ChanceBar(tr("Chance to win")), ChanceBar(tr("Price of the call"))])
            self.advice.clear()
            self.set_suggestion(tr("No suggestion yet"))
            return
        if advice.holds:
            marked = controls.marked if controls else ()
            self._show_hold(view, choice_for(advice.holds, marked) if marked else advice.holds[0])
        else:
            self._show_price(view, advice)
        self.advice.setText(reason_for(view, advice))
        self.set_suggestion(_suggestion_title(advice.action))

    def _show_price(self, view: DrawPokerView, advice: DrawPokerAdvice) -> None:
        self.set_headline(
            advice.chance,
            tr("estimated chance to win, if all stay in")
            if view.stage == "first_bets"
            else tr("estimated chance to win, by how your rivals played"),
        )
        price = percent(advice.price) if view.to_call else tr("free")
        chance = ChanceBar(tr("Chance to win"), percent(advice.chance), advice.chance)
        self.bars.set_bars(
            [chance, ChanceBar(tr("Price of the call"), price, advice.price, "accent")]
        )

    def _show_hold(self, view: DrawPokerView, hold: Hold) -> None:
        swapped = [card for card in view.hand if card not in hold.keep]
        reading = tr("estimated, by {choice}").format(choice=choice_words(swapped))
        self.set_headline(hold.share, reading)
        ends = [category for category in Category if hold.categories[category]]
        bars = []
        for row, category in enumerate(ends[:_ROWS], 1):
            with_rest = row == _ROWS < len(ends)
            share = (
                sum(hold.categories[category : None if with_rest else category + 1]) / hold.draws
            )
            title = (tr("{hand} or better") if with_rest else "{hand}").format(
                hand=category_name(category)
            )
            bars.append(ChanceBar(title, percent(share, 1), share))
        self.bars.set_bars(bars)


def _suggestion_title(action: Action) -> str:
    match action:
        case RaiseTo(amount):
            return tr("Use suggested bet: {amount}").format(amount=money(amount))
        case Swap():
            return tr("Mark the suggested cards")
        case Keep():
            return tr("Keep, as suggested")
        case Fold():
            return tr("Fold, as suggested")
    return tr("Check, as suggested") if isinstance(action, Check) else tr("Call, as suggested")
