"""The first page's fields for the buy-in."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from acey_qt.games import definition_of
from acey_qt.i18n.amounts import grouped, price
from acey_qt.i18n.translation import tr
from acey_qt.model.options import Rules
from acey_qt.widgets.kit.fields import NumberBox, Switch
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.style.appearance import Appearance

_USUAL_BUY_IN, _MOST_BUY_IN, _MOST_CHIPS = 20, 10_000, 1_000_000


class MoneyFields(QFrame):
    """A switch for the buy-in, with its price, its chips and what they are worth.

    Signals:
        edited(): The user has changed `amounts` or `problem`.
    """

    edited = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("money")
        self._switch = Switch(appearance, tr("Buy-in"), False)
        self._dollars = NumberBox(appearance, tr("Price of the buy-in"), money=True)
        self._dollars.setRange(1, _MOST_BUY_IN)
        self._dollars.set_amount(_USUAL_BUY_IN)
        self._chips = NumberBox(appearance, tr("Chips for the buy-in"))
        self._chips.setObjectName("chips")
        self._chips.setRange(1, _MOST_CHIPS)
        self._is_presenting = False
        for signal in (self._switch.clicked, self._dollars.edited, self._chips.edited):
            signal.connect(self._report_edit)
        self._amounts = frame(
            "amounts", row(self._dollars, label(tr("for")), self._chips, label(tr("chips")), gap=5)
        )
        self._note = label(kind="note", wrap=True)
        fields = row(self._switch, self._amounts, STRETCH, gap=4)
        title = label(tr("Money, for the whole evening").upper(), "section")
        self.setLayout(column(frame("rule"), title, fields, self._note, gap=5, margin=(0, 3, 0, 0)))

    @property
    def amounts(self) -> tuple[int, int]:
        """The buy-in in dollars, which is 0 while it is switched off, and its chips."""
        return self._dollars.value() if self._switch.isChecked() else 0, self._chips.value()

    @property
    def problem(self) -> str:
        for box in (self._dollars, self._chips):
            if self._switch.isChecked() and box.amount is None:
                text = tr("“{option}” needs a whole number from 1 to {most}.")
                return text.format(option=box.accessibleName(), most=grouped(box.maximum()))
        return ""

    def forget_typing(self) -> None:
        self._is_presenting = True
        for box in (self._dollars, self._chips):
            box.set_amount(box.value())
        self._is_presenting = False

    def present(self, rules: Rules, seats: int) -> None:
        definition = definition_of(rules)
        dollars, chips = definition.buy_in(rules) or 0, definition.chips(rules)
        if prizes := definition.prizes(rules, seats):
            worth = tr("Prizes: {prizes}.").format(prizes=" · ".join(map(price, prizes)))
        elif not dollars and not definition.game.is_for_money(rules):
            worth = ""
        elif 100 * dollars % chips:  # A chip is worth no whole number of cents.
            worth = tr("{chips} chips are worth {price}.")
            worth = worth.format(chips=grouped(chips), price=price(100 * dollars))
        else:
            cents = 100 * dollars // chips or 100
            worth = tr("A chip is worth {price}.").format(price=price(cents))
        self._present(dollars, chips, worth)

    def present_refused(self, dollars: int, chips: int) -> None:
        """Show a buy-in that the rules do not allow, so that the user can correct it."""
        self._present(dollars, chips, "")

    def _present(self, dollars: int, chips: int, worth: str) -> None:
        if not self.problem:  # Wrong input stays as it was typed.
            self._is_presenting = True
            self._switch.setChecked(bool(dollars))
            for box, amount in ((self._dollars, dollars), (self._chips, chips)):
                if amount and box.amount != amount:
                    box.set_amount(amount)
            self._is_presenting = False
        self._amounts.setVisible(self._switch.isChecked())
        self._note.setText(
            f"{worth} {tr('Acey only keeps the score, and moves no money.')}".strip()
        )

    def _report_edit(self) -> None:
        if not self._is_presenting:
            self.edited.emit()
