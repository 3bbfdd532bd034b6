"""What the controls of the games for money share: an amount, buying back in, and leaving."""

from functools import partial

from PySide6.QtWidgets import QWidget

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.cash.game import N
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.common.cash.view import V
from acey_qt.games.common.cash.words import (
    all_in_question,
    buy_back_title,
    leaving_question,
    staying_out_question,
)
from acey_qt.i18n.translation import tr
from acey_qt.model.game import game_for
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.intent.amount import AmountPicker
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.layouts import STRETCH, frame, row
from acey_qt.widgets.table.context import TableContext


class CashControls(Controls[V]):
    """A game lays out `amount`'s widgets and `buy_back`, which stands in for its own buttons."""

    def __init__(self, context: TableContext, setup: Setup[N]) -> None:
        super().__init__(context.appearance, context.clock)
        self._names = setup.shown_names
        self._leavers_come_last = game_for(setup.rules).places_leavers_last(setup.rules)
        self.amount = AmountPicker(self, self.appearance)
        self.box = self.amount.box
        title, rebuy = buy_back_title(setup.rules.balance), partial(self.chosen.emit, Rebuy())
        self._rebuy = self.keys["B"] = KeyButton(self.appearance, title, "B", rebuy, "primary")
        self._stay_out = Button(tr("Stay out"), self._ask_to_stay_out, "large")
        self.buy_back = frame("buying", row(self._stay_out, STRETCH, self._rebuy))
        self.buy_back.hide()

    def present(self, view: V) -> None:
        self.buy_back.setVisible(view.rebuy)
        for button in (self._rebuy, self._stay_out):
            self.move_buttons.allow(button, view.rebuy)

    def is_typed_in(self, widget: QWidget | None) -> bool:
        return widget is self.box

    def take_typing(self, text: str) -> None:
        self.box.type_in(text)

    def play(self, action: Action, *, all_in: bool = False) -> None:
        if not all_in or self.rehearsing:
            self.chosen.emit(action)
            return
        self.confirm(action, tr("Go all in?"), tr("Go all in"), self._all_in_question)

    def ask_to_leave(self, *warnings: str) -> None:
        def text() -> str:
            last = self._leavers_come_last
            return " ".join(
                [leaving_question(self._name, self._balance, placed_last=last), *warnings]
            )

        self.confirm(Leave(), tr("Leave the table?"), tr("Leave"), text)

    @property
    def _name(self) -> str:
        assert self.view and self.view.actor
        return self._names[self.view.actor]

    @property
    def _balance(self) -> int:
        assert self.view and self.view.actor
        return self.view.balances[self.view.actor - 1]

    def _all_in_question(self) -> str:
        assert self.view
        return all_in_question(self._name, self.view, self._balance)

    def _ask_to_stay_out(self) -> None:
        text = partial(staying_out_question, self._name)
        self.confirm(Leave(), tr("Stay out?"), tr("Stay out"), text)
