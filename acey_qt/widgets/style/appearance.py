"""The preferences, scheme and zoom of one window, which gives them to each widget that paints."""

import re
from math import floor
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from acey_qt.assets import resource
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.preferences import Preferences

_SMALLEST_AT_FULL_SIZE = QSize(1000, 620)
_SMALLEST_WITH_LARGE_TEXT = QSize(816, 440)
_LARGEST_AT_FULL_SIZE = QSize(1600, 900)


class Appearance:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.zoom = 1.0

    @property
    def scheme(self) -> theme.Scheme:
        choice = self.preferences.scheme
        if choice == "system":
            light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
            return theme.LIGHT if light else theme.DARK
        return theme.LIGHT if choice == "light" else theme.DARK

    def px(self, length: float) -> int:
        return max(1, round(length * self.zoom)) if length else 0

    def style_sheet(self) -> str:
        sheet = Template(resource("style.qss").read_text("utf-8")).substitute(self.scheme._asdict())
        return re.sub(r"(\d+)px", lambda length: f"{self.px(int(length[1]))}px", sheet)

    def palette(self) -> QPalette:
        """A whole palette, so that nothing the style sheet misses keeps the desktop's colours."""
        scheme, role = self.scheme, QPalette.ColorRole
        palette = QPalette(QColor(scheme.raised), QColor(scheme.window))
        for roles, colour in (
            ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), scheme.text),
            ((role.Base, role.AlternateBase, role.ToolTipBase), scheme.panel),
            ((role.PlaceholderText,), scheme.muted),
            ((role.Highlight,), scheme.gold),
            ((role.HighlightedText,), scheme.on_gold),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        return palette


def zoom_for(window: QSize, text_size: int = 100) -> float:
    """How much to scale text and controls, in eighths so that resizing seldom restyles."""

    def fit(size: QSize) -> float:
        return floor(8 * min(window.width() / size.width(), window.height() / size.height())) / 8

    usual = max(0.5, min(1, fit(_SMALLEST_AT_FULL_SIZE)), fit(_LARGEST_AT_FULL_SIZE))
    return max(usual, min(usual * text_size / 100, fit(_SMALLEST_WITH_LARGE_TEXT)))
