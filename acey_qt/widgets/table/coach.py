"""The coach's panel, which each game fills with its own advice."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Event, ViewT
from acey_qt.widgets.kit.buttons import Button, Segments
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.painting import draw_box
from acey_qt.widgets.kit.text import LEFT, draw_figure, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance


class ChanceBar(NamedTuple):
    """One row of `ChanceBars`. `share` is the bar's length, from 0 to 1."""

    title: str
    figure: str = ""
    share: float = 0
    tone: str = "good"  # This names a colour of the scheme.


class ChanceBars(Canvas):
    """A fixed number of labelled bars that show the chances of outcomes."""

    def __init__(self, appearance: Appearance, count: int, row_height: int) -> None:
        super().__init__(appearance, 1, count * row_height, fixed_height=True)
        self._row_height = row_height
        self.bars: Sequence[ChanceBar] = ()

    def set_bars(self, bars: Sequence[ChanceBar]) -> None:
        if bars and bars == self.bars:
            return
        self.bars = bars
        spoken = ", ".join(f"{bar.title}: {bar.figure}" for bar in bars if bar.figure)
        self.redraw(spoken or tr("No chances to show"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        thickness = 6 if self._row_height > 26 else 3
        for index, bar in enumerate(self.bars):
            line = QRectF(0, index * self._row_height, area.width(), 17)
            colour = scheme.text if bar.share else scheme.muted
            draw_figure(painter, line, bar.figure, 13, colour)
            line.setRight(line.right() - text_width(bar.figure, 13, True) - 6.5)
            draw_text(painter, line, bar.title, 13, colour, LEFT)
            track = QRectF(0, line.bottom() + thickness / 3, area.width(), thickness)
            draw_box(painter, track, 9, scheme.raised)
            if bar.share:
                track.setWidth(max(thickness, track.width() * bar.share))
                draw_box(painter, track, 9, scheme.fill(bar.tone))


class Coach(QWidget, Generic[ViewT]):
    """The base of a game's coach: a headline figure, bars, advice and a suggested move."""

    def __init__(
        self,
        appearance: Appearance,
        rows: int,
        row_height: int,
        goals: Mapping[str, str] | None = None,
    ) -> None:
        """Make a panel with `rows` bars.

        `goals` maps each aim that the player can choose for the advice to its title. Unless it is
        None, the panel also shows `outlook`, a line about what the move is expected to bring.
        """
        super().__init__()
        self.setAccessibleName(tr("Coach"))
        self.bars = ChanceBars(appearance, rows, row_height)
        self.figure = label(kind="figure")
        self.reading = label(kind="muted", wrap=True, name="reading")
        self.advice = self.make_advice_label()
        self.suggestion = Button("", self.follow, "snug")
        self.suggestion.setMinimumWidth(1)
        self.suggestion.setEnabled(False)
        headline = row(self.figure, (self.reading, 1), gap=10)
        title = label(tr("COACH"), "section")
        rule = column(frame("rule"), margin=(0, 6, 0, 4))
        self.outlook = label(wrap=True, name="outlook")
        self.goals = Segments(goals or {}, tr("Goal"))
        self.goals.setObjectName("goals")
        self.goals.set_value(next(iter(goals or ()), None))
        parts = (title, headline, self.bars, self.advice, self.suggestion, self.outlook, self.goals)
        self._column = column(*parts, rule, gap=6, margin=(5, 0, 12, 0))
        self.setLayout(self._column)
        self.goals.setVisible(bool(goals))
        self.outlook.setVisible(goals is not None)

    def make_advice_label(self) -> QLabel:
        return label(wrap=True, name="advice")

    def add_below(self, part: QWidget, widget: QWidget) -> None:
        self._column.insertWidget(self._column.indexOf(part) + 1, widget)

    def set_short(self, is_short: bool) -> None:
        """Save some height if the screen is short, in a coach that can."""

    def show_view(self, view: ViewT) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        """Show no figures."""
        raise NotImplementedError

    def is_outdated_by(self, event: Event) -> bool:
        """Return whether the figures stop being true when this event begins to be shown."""
        return True

    def follow(self) -> None:
        """Enter the suggested move in the controls."""
        raise NotImplementedError

    def set_headline(self, chance: float | None, reading: str) -> None:
        """Show a chance from 0 to 1 as a percentage, beside `reading`, which explains it."""
        if chance is not None:
            if chance > 0.5:
                kind = "figure"
            elif chance > 0.3:
                kind = "figure-middling"
            else:
                kind = "figure-poor"
            restyle(self.figure, "kind", kind)
            self.figure.setText(percent(chance))
        self.figure.setVisible(chance is not None)
        self.reading.setText(reading)
