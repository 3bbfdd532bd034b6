"""The colours and sizes of one window. Each widget that paints is given an `Appearance`."""

import re
from math import floor
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from acey_qt.assets import resource
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.preferences import Preferences

# The zoom is 1 in windows between these two sizes.
_SHRINK_BELOW = QSize(1000, 620)
_GROW_ABOVE = QSize(1600, 900)
# The text size preference raises the zoom only while the window's size divided by the zoom is at
# least this.
_SMALLEST_WITH_LARGE_TEXT = QSize(816, 440)


class Appearance:
    """The preferences, colour scheme and zoom of one window."""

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
        """Return a length multiplied by the zoom. Only 0 is rounded to 0."""
        return max(1, round(length * self.zoom)) if length else 0

    def style_sheet(self) -> str:
        dark = {f"dark_{name}": colour for name, colour in theme.DARK._asdict().items()}
        template = Template(resource("style.qss").read_text("utf-8"))
        sheet = template.substitute(self.scheme._asdict(), plate=theme.SEAT_BACKGROUND, **dark)
        return re.sub(r"(\d+)px", lambda length: f"{self.px(int(length[1]))}px", sheet)

    def palette(self) -> QPalette:
        """Return a full palette, so that no widget keeps the desktop's colours."""
        scheme = self.scheme
        role = QPalette.ColorRole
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
    """Return the scale of text and controls. `text_size` is a percentage.

    The window's size changes the scale in steps of 1/8, so that a resize seldom restyles widgets.
    """

    def fit(size: QSize) -> float:
        return floor(8 * min(window.width() / size.width(), window.height() / size.height())) / 8

    usual = max(0.5, min(1, fit(_SHRINK_BELOW)), fit(_GROW_ABOVE))
    return max(usual, min(usual * text_size / 100, fit(_SMALLEST_WITH_LARGE_TEXT)))
