"""The buttons for buying back in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.night.game import NightRules
from acey_qt.games.common.night.moves import Rebuy
from acey_qt.games.common.night.view import NightView, V
from acey_qt.games.common.night.words import buy_back_title, staying_out_question
from acey_qt.language import tr
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.basics import Button, KeyButton
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.layouts import STRETCH, row


class BuyBack(QFrame):
    """Takes the place of a game's own buttons while a player is asked."""

    def __init__(self, controls: Controls[V], rules: NightRules, name: Callable[[], str]) -> None:
        super().__init__()
        self._gate, self._later = controls.gate, controls.answer_later
        self._look, self._name = controls.look, name
        title = buy_back_title(rules.balance)
        self.yes = KeyButton(
            self._look, title, "B", partial(controls.chosen.emit, Rebuy()), "primary"
        )
        self._no = Button(tr("Stay out"), self._ask_to_stay_out, "large")
        controls.keys["B"] = self.yes
        self.setLayout(row(self._no, STRETCH, self.yes))
        self.hide()

    def present(self, view: NightView) -> None:
        self.setVisible(view.rebuy)
        for button in (self.yes, self._no):
            self._gate.allow(button, view.rebuy)

    def _ask_to_stay_out(self) -> None:
        text = staying_out_question(self._name())
        confirm(self, self._look, tr("Stay out?"), text, tr("Stay out"), self._later(Leave()))
