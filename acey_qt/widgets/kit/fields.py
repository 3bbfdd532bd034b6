"""Controls that hold a value. The wheel scrolls the page under them, unless one `takes_wheel`."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QSpinBox

from acey_qt.i18n.amounts import ambiguity, grouped, read_local_amount
from acey_qt.i18n.locale import current_locale
from acey_qt.widgets.kit.buttons import ENTER_KEYS
from acey_qt.widgets.kit.labels import restyle
from acey_qt.widgets.kit.painting import around, draw_box, draw_chevron, grown, painting
from acey_qt.widgets.kit.text import LEFT, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance


class NumberBox(QSpinBox):
    """A spin box that leaves wrong input as typed, where QSpinBox would turn 5000 into 500.

    Signals:
        edited(): `amount` may have changed, to None too.
    """

    edited = Signal()

    def __init__(self, appearance: Appearance, name: str, *, money: bool = False) -> None:
        self.appearance = appearance
        self._wrong_text: str | None = None
        super().__init__()
        self._unit = current_locale().sign if money else ""
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.takes_wheel = False
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lineEdit().setMaxLength(20)
        self.lineEdit().textEdited.connect(self._note_typing)
        self.valueChanged.connect(self._note_value)

    @property
    def amount(self) -> int | None:
        """The number in the box, or None if what is there is not in range."""
        return self.value() if self._wrong_text is None else None

    @property
    def ambiguity(self) -> str | None:
        """Why what is there is refused, if it might have been meant as a good amount."""
        return ambiguity(self._wrong_text or "")

    @property
    def typed(self) -> str:
        """The text, written anew if a change of language would have it read as another amount."""
        still_reads = self.amount in (None, read_local_amount(self.text()))
        return self.text() if still_reads else grouped(self.value())

    def set_amount(self, amount: int) -> None:
        self._wrong_text = None
        self.setValue(amount)
        self._changed()

    def type_in(self, text: str) -> None:
        """As if typed there: over the whole amount, unless that is being typed already."""
        if not self.hasFocus():
            self.setFocus()
            self.selectAll()
        self.lineEdit().insert(text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.takes_wheel:
            super().wheelEvent(event)
        else:
            event.ignore()

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance(grouped(self.maximum()))
        return QSize(digits + self.appearance.px(62), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State
        return state.Intermediate if self._read(text) is None else state.Acceptable, text, position

    def fixup(self, text: str) -> str:
        return text

    def valueFromText(self, text: str) -> int:
        amount = self._read(text)
        return self.value() if amount is None else amount

    def textFromValue(self, value: int) -> str:
        # Qt asks for this when it wants to put the last good value back.
        return grouped(value) if self._wrong_text is None else self._wrong_text

    def stepBy(self, steps: int) -> None:
        if self._wrong_text is None:
            super().stepBy(steps)
        else:
            typed = read_local_amount(self._wrong_text) or 0
            self.set_amount(max(self.minimum(), min(typed, self.maximum())))

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:
        both = self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled
        return super().stepEnabled() if self._wrong_text is None else both

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()  # It belongs to the panel or dialog around the box.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ink, size = self.appearance.scheme.muted, self.font().pixelSize()
        with painting(self) as painter:
            unit = QRectF(self.appearance.px(10), 0, self.appearance.px(16), self.height())
            draw_text(painter, unit, self._unit, size, ink, LEFT, bold=True)
            for up, share in ((True, 0.34), (False, 0.66)):
                centre = QPointF(self.width() - self.appearance.px(14), self.height() * share)
                draw_chevron(painter, centre, self.appearance.zoom * 4, ink, up=up)

    def _read(self, text: str) -> int | None:
        amount = read_local_amount(text)
        return amount if amount is not None and self.minimum() <= amount <= self.maximum() else None

    def _note_typing(self, text: str) -> None:
        self._wrong_text = text if self._read(text) is None else None
        self._changed()

    def _note_value(self) -> None:
        if self._wrong_text is not None and self._read(self.text()) is None:
            self.set_amount(self.value())  # A screen reader has set the value past the wrong text.
        else:
            self._note_typing(self.text())

    def _changed(self) -> None:
        restyle(self, "wrong", self._wrong_text is not None)
        self.edited.emit()


class Slider(QSlider):
    """Jumps to where it is clicked."""

    def __init__(self, appearance: Appearance, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # More is to the right, everywhere.
        self.appearance = appearance
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.takes_wheel = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.takes_wheel:
            super().wheelEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            handle = self.appearance.px(24)
            along, span = round(event.position().x()) - handle // 2, self.width() - handle
            values = self.maximum() - self.minimum()
            self.setValue(self.minimum() + round(values * max(0, min(1, along / max(1, span)))))
        # With few values the handle may stop short of the pointer, and Qt would then page past it.
        page = self.pageStep()
        self.setPageStep(0)
        super().mousePressEvent(event)
        self.setRepeatAction(QSlider.SliderAction.SliderNoAction)
        self.setPageStep(page)


class Dropdown(QComboBox):
    def __init__(self, appearance: Appearance, name: str) -> None:
        super().__init__()
        self.appearance = appearance
        self.set_name(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the chosen text as the name.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            centre = QPointF(self.width() - self.appearance.px(16), self.height() / 2)
            draw_chevron(
                painter,
                centre,
                self.appearance.zoom * 4,
                self.palette().text().color().name(),
                up=False,
            )


class Switch(QCheckBox):
    """A check box as a label with a toggle at its right."""

    def __init__(self, appearance: Appearance, text: str, on: bool) -> None:
        super().__init__(text)
        self.appearance = appearance
        self.setChecked(on)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(
            round(text_width(self.text(), self.appearance.px(14))) + self.appearance.px(64),
            self.appearance.px(34),
        )

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, on, px = self.appearance.scheme, self.isChecked(), self.appearance.px
        track = around(self.width() - px(25), self.height() / 2, px(42), px(22))
        knob = around(
            track.center().x() + px(10) * (1 if on else -1), track.center().y(), *[px(16)] * 2
        )
        with painting(self) as painter:
            words = QRectF(0, 0, track.left() - px(8), self.height())
            draw_text(painter, words, self.text(), px(14), scheme.text, LEFT)
            draw_box(painter, track, 99, scheme.gold if on else scheme.line)
            draw_box(painter, knob, 99, scheme.on_gold if on else scheme.muted)
            if self.hasFocus():
                draw_box(painter, grown(track, px(2)), 99, None, scheme.text, px(2))
