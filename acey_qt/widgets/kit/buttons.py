"""Buttons that ignore accidental repeats."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.kit.painting import around, draw_box, faded, painting
from acey_qt.widgets.kit.text import NARROWEST, draw_text
from acey_qt.widgets.style.appearance import Appearance

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ENTER_SIGN = "↵"


class Button(QPushButton):
    """Acts once for a double click or a held Enter, unless it `repeats`."""

    def __init__(
        self,
        text: str,
        act: Callable[[], object] | None = None,
        kind: str = "",
        *,
        repeats: bool = False,
    ) -> None:
        super().__init__(text)
        self._repeats = repeats
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the focus in the bet box.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if act:
            self.clicked.connect(lambda: act())

    def minimumSizeHint(self) -> QSize:
        """Where a language's words are too long for the row, they are squeezed."""
        words = self.fontMetrics().horizontalAdvance(self.text())
        return self.sizeHint() - QSize(round(words * (1 - NARROWEST)), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() >= self.sizeHint().width():
            super().paintEvent(event)
            with painting(self) as painter:
                self.decorate(painter, self.width())
        else:
            self._paint_squeezed()

    def _paint_squeezed(self) -> None:
        # PySide6 is slow to build these, and English never needs them.
        from PySide6.QtWidgets import QStyle, QStyleOptionButton, QStylePainter

        option, painter = QStyleOptionButton(), QStylePainter(self)
        self.initStyleOption(option)
        width = self.sizeHint().width()
        option.rect = QRect(0, 0, width, self.height())
        painter.scale(self.width() / width, 1)
        painter.drawControl(QStyle.ControlElement.CE_PushButton, option)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.decorate(painter, width)

    def decorate(self, painter: QPainter, width: int) -> None:
        """On top of its words, and squeezed with them."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self._repeats or not event.isAutoRepeat():
            self.click()


class KeyButton(Button):
    """A button that shows its key."""

    def __init__(
        self, appearance: Appearance, text: str, key: str, act: Callable[[], object], kind: str = ""
    ) -> None:
        super().__init__(text, act, kind)
        self.appearance, self.key = appearance, key
        self.setProperty("keyed", True)

    def decorate(self, painter: QPainter, width: int) -> None:
        appearance, scheme = self.appearance, self.appearance.scheme
        ink = scheme.on_gold if self.property("kind").endswith("primary") else scheme.text
        ink = ink if self.isEnabled() else scheme.muted
        cap: QRectF = around(width - appearance.px(24), self.height() / 2, *[appearance.px(24)] * 2)
        draw_box(painter, cap, appearance.px(5), None, faded(ink, 0.5))
        draw_text(painter, cap, self.key, appearance.px(13), ink, bold=True)


class Segments(QWidget):
    """A row of buttons of which at most one is chosen.

    Signals:
        picked(str): the user has chosen this value.
    """

    picked = Signal(str)

    def __init__(self, titles: Mapping[str, str], group: str = "") -> None:
        super().__init__()
        self.value: str | None = None
        self.buttons = {value: self._button(value, title) for value, title in titles.items()}
        self.setAccessibleName(group)
        self.setLayout(row(*self.buttons.values(), gap=4))

    def set_value(self, value: str | None) -> None:
        self.value = value
        for own, button in self.buttons.items():
            button.setChecked(own == value)

    def _button(self, value: str, title: str) -> Button:
        def pick() -> None:
            self.set_value(value)
            self.picked.emit(value)

        button = Button(title, pick)
        button.setCheckable(True)
        return button
