"""The box and the slider with which a player chooses an amount to bet."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.fields import NumberBox, Slider
from acey_qt.widgets.style.appearance import Appearance


class AmountPicker(QObject):
    """Keeps an amount box and a slider in step. Its owner lays the two widgets out.

    Signals:
        edited(): `box.amount` may have changed. It is None while the text is not a legal amount.
    """

    edited = Signal()

    def __init__(self, parent: QObject, appearance: Appearance) -> None:
        super().__init__(parent)
        self.slider = Slider(appearance, tr("Bet slider"))
        self.box = NumberBox(appearance, tr("Bet amount"), money=True)
        self.box.setObjectName("bet")
        self.box.takes_wheel = self.slider.takes_wheel = True
        self.box.edited.connect(self._on_box_edited)
        self.slider.valueChanged.connect(self.box.set_amount)

    def set_range(self, least: int, most: int) -> None:
        with QSignalBlocker(self.slider), QSignalBlocker(self.box):
            self.slider.setRange(least, most)
            self.slider.setPageStep(max(1, most // 10))
            self.box.setRange(least, most)
        self.fill_in(least)

    def fill_in(self, amount: int) -> None:
        self.box.set_amount(amount)
        self.take_focus()

    def retype(self, text: str) -> None:
        """Replace the amount with text that was typed earlier. Empty text changes nothing."""
        if text:
            self.take_focus()
            self.box.lineEdit().insert(text)

    def take_focus(self) -> None:
        if self.box.isVisibleTo(self.box.window()):
            self.box.setFocus()
        self.box.selectAll()

    def _on_box_edited(self) -> None:
        if self.box.amount is not None:
            with QSignalBlocker(self.slider):
                self.slider.setValue(self.box.amount)
        self.edited.emit()
