"""What game night adds to a table and its controls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from acey_qt.amounts import money
from acey_qt.games.common.actions import Leave
from acey_qt.games.common.night.game import NightRules
from acey_qt.games.common.night.moves import Rebuy
from acey_qt.games.common.night.view import NightView, V
from acey_qt.language import about, tr
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.basics import Button, KeyButton
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.layouts import STRETCH, row


def absence(view: NightView, seat: int) -> str:
    """The words under the plate of a player who is not playing; else nothing."""
    if not view.active[seat - 1]:
        return gone(view.balances[seat - 1])
    return tr("sitting out") if seat in view.away else ""


def gone(balance: int) -> str:
    return tr("left the table") if balance else tr("out")


class BuyBack(QFrame):
    """Takes the place of a game's own buttons while a player is asked."""

    def __init__(self, controls: Controls[V], rules: NightRules, name: Callable[[], str]) -> None:
        super().__init__()
        self._gate, self._later = controls.gate, controls.answer_later
        self._look, self._name = controls.look, name
        title = tr("Buy back in for {amount}").format(amount=money(rules.balance))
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

    def hint(self, view: NightView) -> str:
        words = tr("It counts against your result. Buy-backs left: {count}.")
        return words.format(count=view.rebuys_left)

    def _ask_to_stay_out(self) -> None:
        other = tr("{name}, you cannot come back to this game.")
        text = about(self._name(), other, tr("You cannot come back to this game."))
        confirm(self, self._look, tr("Stay out?"), text, tr("Stay out"), self._later(Leave()))


def all_in_question(name: str, view: NightView, balance: int) -> str:
    other = tr("{name}, this puts in all of your {balance}.")
    first = about(name, other, tr("This puts in all of your {balance}."), balance=money(balance))
    then = (
        tr("If you lose it, you can buy back in.")
        if view.rebuys_left
        else tr("If you lose it, you are out for good.")
    )
    return f"{first} {then}"


def leaving_question(name: str, balance: int, *, placed_last: bool) -> str:
    other = tr("{name}, you keep your {balance}, but you cannot come back to this game.")
    you = tr("You keep your {balance}, but you cannot come back to this game.")
    first = about(name, other, you, balance=money(balance))
    then = tr("You will be placed below everyone who stays.")
    return f"{first} {then}" if placed_last else first
