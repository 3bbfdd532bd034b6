"""Confetti over the felt."""

from math import pi, sin
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from acey_qt.widgets.style import theme
from acey_qt.widgets.table.item import TableSurface


class Confetti(QWidget):
    """Flakes that are thrown up and fall as `tick` goes from 0 to 1."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table)
        self._progress = 0.0
        rng = Random(7)
        # A flake is (drift, lift, spin, colour). Drift is its sideways travel as a fraction of the
        # width, lift sets its upward speed, and spin sets how fast it turns over.
        self._flakes = [
            (
                rng.uniform(-0.48, 0.48),
                rng.uniform(0.5, 1.5),
                rng.uniform(4, 14),
                QColor(rng.choice(theme.PLAYER_COLOURS)),
            )
            for _ in range(70)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tick(self, progress: float) -> None:
        self._progress = progress
        self.setVisible(progress < 1)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._progress
        width, height = self.width(), self.height()
        size = width // 52
        painter = QPainter(self)  # The flakes move too quickly to need antialiasing.
        for drift, lift, spin, colour in self._flakes:
            x = width * (0.5 + drift * sin(time * pi / 2))
            # Each flake follows a parabola from the centre to just below the bottom edge.
            y = height * (0.5 - 1.3 * lift * time + time**2 * (0.55 + 1.3 * lift))
            painter.fillRect(int(x), int(y), size, int(size * abs(sin(spin * time + lift))), colour)
