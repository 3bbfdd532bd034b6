"""Controls that hold a value."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QSpinBox

from acey_qt.i18n.amounts import ambiguity, grouped, read_local_amount
from acey_qt.i18n.locale import current_locale
from acey_qt.widgets.kit.buttons import ENTER_KEYS
from acey_qt.widgets.kit.canvas import ZoomedDrawing
from acey_qt.widgets.kit.labels import restyle
from acey_qt.widgets.kit.painting import around, draw_box, draw_chevron, grown, painting
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance


class _OptionalWheel:
    """A mixin that leaves the mouse wheel to the page, unless `takes_wheel` is set."""

    takes_wheel = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.takes_wheel:
            super().wheelEvent(event)  # type: ignore[misc]
        else:
            event.ignore()


class NumberBox(_OptionalWheel, QSpinBox):
    """A spin box that leaves wrong input as typed, where QSpinBox would turn 5000 into 500.

    Signals:
        edited(): `amount` may have changed, possibly to None.
    """

    edited = Signal()

    def __init__(self, appearance: Appearance, name: str, *, money: bool = False) -> None:
        self.appearance = appearance
        self._wrong_text: str | None = None
        super().__init__()
        self._unit = current_locale().chip_sign if money else ""
        self._unit_follows = current_locale().sign_follows
        self.setProperty("unit_follows", self._unit_follows)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lineEdit().setMaxLength(20)
        self.lineEdit().textEdited.connect(self._note_typing)
        self.lineEdit().textChanged.connect(lambda: self.update())  # The unit moves with the text.
        self.valueChanged.connect(self._note_value)

    @property
    def amount(self) -> int | None:
        """Return the number in the box, or None if the text is not a number in range."""
        return self.value() if self._wrong_text is None else None

    @property
    def ambiguity(self) -> str | None:
        """Return why the text is refused, if it could be read as more than one amount."""
        return ambiguity(self._wrong_text or "")

    @property
    def typed(self) -> str:
        """Return the text, rewritten if a change of language would alter its value."""
        still_reads = self.amount in (None, read_local_amount(self.text()))
        return self.text() if still_reads else grouped(self.value())

    def set_unit(self, unit: str) -> None:
        """Show this sign before the number or after it, as the language writes money."""
        self._unit = unit
        self.update()

    def set_amount(self, amount: int) -> None:
        self._wrong_text = None
        self.setValue(amount)
        self._changed()

    def type_in(self, text: str) -> None:
        """Insert text as if typed. It replaces the amount unless the box has the focus."""
        if not self.hasFocus():
            self.setFocus()
            self.selectAll()
        self.lineEdit().insert(text)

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
            event.ignore()  # Enter belongs to the panel or dialog around the box.
        elif event.key() == Qt.Key.Key_Space and self.lineEdit().hasSelectedText():
            event.accept()  # A press that is too late to skip an animation must not erase the text.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = self.appearance.scheme.muted
        size = self.font().pixelSize()
        with painting(self) as painter:
            draw_text(painter, self._unit_rect(), self._unit, size, colour, LEFT, bold=True)
            for up, share in ((True, 0.34), (False, 0.66)):
                centre = QPointF(self.width() - self.appearance.px(14), self.height() * share)
                draw_chevron(painter, centre, self.appearance.zoom * 4, colour, up=up)

    def _unit_rect(self) -> QRectF:
        px, field = self.appearance.px, self.lineEdit()
        left = px(10)
        if self._unit_follows:
            text_end = field.x() + field.fontMetrics().horizontalAdvance(self.text())
            left = min(text_end + px(7), field.geometry().right() + px(5))
        return QRectF(left, 0, px(16), self.height())

    def _read(self, text: str) -> int | None:
        amount = read_local_amount(text)
        return amount if amount is not None and self.minimum() <= amount <= self.maximum() else None

    def _note_typing(self, text: str) -> None:
        self._wrong_text = text if self._read(text) is None else None
        self._changed()

    def _note_value(self) -> None:
        if self._wrong_text is not None and self._read(self.text()) is None:
            self.set_amount(self.value())  # A screen reader has set the value directly.
        else:
            self._note_typing(self.text())

    def _changed(self) -> None:
        restyle(self, "wrong", self._wrong_text is not None)
        self.edited.emit()


class Slider(_OptionalWheel, QSlider):
    """A horizontal slider that jumps to where it is clicked."""

    def __init__(self, appearance: Appearance, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # More is to the right, everywhere.
        self.appearance = appearance
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            handle = self.appearance.px(24)
            travel = max(1, self.width() - handle)
            share = (round(event.position().x()) - handle // 2) / travel
            span = self.maximum() - self.minimum()
            self.setValue(self.minimum() + round(span * max(0, min(1, share))))
        # With few values the handle may stop short of the pointer, and Qt would then page past it.
        page = self.pageStep()
        self.setPageStep(0)
        super().mousePressEvent(event)
        self.setRepeatAction(QSlider.SliderAction.SliderNoAction)
        self.setPageStep(page)


class Dropdown(_OptionalWheel, QComboBox):
    """A combo box that paints its own arrow and ignores the mouse wheel."""

    def __init__(
        self, appearance: Appearance, name: str, titles: Mapping[Any, str] | None = None
    ) -> None:
        """`titles` has the text of each item, by the value that `currentData` returns for it."""
        super().__init__()
        self.appearance = appearance
        self.set_name(name)
        for value, title in (titles or {}).items():
            self.addItem(title, value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the chosen text as the name.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            centre = QPointF(self.width() - self.appearance.px(16), self.height() / 2)
            colour = self.palette().text().color().name()
            draw_chevron(painter, centre, self.appearance.zoom * 4, colour, up=False)


class Switch(ZoomedDrawing, QCheckBox):
    """A check box that is painted as a label with a toggle at its right."""

    def __init__(self, appearance: Appearance, text: str, on: bool) -> None:
        super().__init__(text)
        self.appearance = appearance
        self.least_size = (round(text_width(text, 14)) + 64, 34)
        self.setChecked(on)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, on = self.appearance.scheme, self.isChecked()
        track = around(area.width() - 25, area.center().y(), 42, 22)
        knob = around(track.center().x() + (10 if on else -10), track.center().y(), 16, 16)
        text_rect = QRectF(0, 0, track.left() - 8, area.height())
        if text_width(self.text(), 14) > text_rect.width() and " " in self.text():
            draw_paragraph(painter, text_rect, self.text(), 13, scheme.text, LEFT)
        else:
            draw_text(painter, text_rect, self.text(), 14, scheme.text, LEFT)
        draw_box(painter, track, 99, scheme.gold if on else scheme.line)
        draw_box(painter, knob, 99, scheme.on_gold if on else scheme.muted)
        if self.hasFocus():
            draw_box(painter, grown(track, 2), 99, None, scheme.text, 2)
