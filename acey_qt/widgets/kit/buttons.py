"""Buttons that ignore accidental repeats."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.kit.painting import around, draw_box, faded, painting
from acey_qt.widgets.kit.text import NARROWEST, draw_text
from acey_qt.widgets.style.appearance import Appearance

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ENTER_SIGN = "↵"


class Button(QPushButton):
    """A push button that acts once for a double click or a held Enter, unless it `repeats`.

    `kind` selects a rule in the style sheet.
    """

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
        """Allow the text to be squeezed, for languages whose words are too long for the row."""
        width = self.fontMetrics().horizontalAdvance(self.text())
        return self.sizeHint() - QSize(round(width * (1 - NARROWEST)), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() >= self.sizeHint().width():
            super().paintEvent(event)
            with painting(self) as painter:
                self.decorate(painter, self.width())
        else:
            self._paint_squeezed()

    def _paint_squeezed(self) -> None:
        # PySide6 is slow to build these classes, and English never needs them.
        from PySide6.QtWidgets import QStyle, QStyleOptionButton, QStylePainter

        option = QStyleOptionButton()
        painter = QStylePainter(self)
        self.initStyleOption(option)
        width = self.sizeHint().width()
        option.rect = QRect(0, 0, width, self.height())
        painter.scale(self.width() / width, 1)
        painter.drawControl(QStyle.ControlElement.CE_PushButton, option)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.decorate(painter, width)

    def decorate(self, painter: QPainter, width: int) -> None:
        """Paint on top of the button's text. The painting is squeezed along with the text."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self._repeats or not event.isAutoRepeat():
            self.click()


class KeyButton(Button):
    """A button that shows the keyboard key that presses it."""

    def __init__(
        self, appearance: Appearance, text: str, key: str, act: Callable[[], object], kind: str = ""
    ) -> None:
        super().__init__(text, act, kind)
        self.appearance = appearance
        self.key = key
        self.setProperty("keyed", True)

    @property
    def _is_gold(self) -> bool:
        advised = self.property("advised")  # This is set only in a first hand.
        return bool(self.property("kind").endswith("primary") if advised is None else advised)

    def decorate(self, painter: QPainter, width: int) -> None:
        scheme, px = self.appearance.scheme, self.appearance.px
        if not self.isEnabled():
            colour = scheme.muted
        elif self._is_gold:
            colour = scheme.on_gold
        else:
            colour = scheme.text
        cap = around(width - px(24), self.height() / 2, px(24), px(24))
        draw_box(painter, cap, px(5), None, faded(colour, 0.5))
        draw_text(painter, cap, self.key, px(13), colour, bold=True)


class Segments(QWidget):
    """A row of buttons of which at most one is chosen.

    Signals:
        picked(str): The user has chosen this value.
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
        for button_value, button in self.buttons.items():
            button.setChecked(button_value == value)

    def _button(self, value: str, title: str) -> Button:
        def pick() -> None:
            self.set_value(value)
            self.picked.emit(value)

        button = Button(title, pick)
        button.setCheckable(True)
        return button
