"""Where the parts of a TableScreen lie, at each size of the window."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from acey_qt.app.table.heading import Heading
from acey_qt.app.table.side_column import SideColumn
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.style.appearance import Appearance

_NARROW_WIDTH = 1000  # In a narrower screen, the controls do not fit beside the log.
_SHORT_HEIGHT = 640  # A shorter screen has the level beside the table, which needs its height.
_LOW_HEIGHT = 500  # A lower screen hides the coach's bars, and has the question in its caption.


class ScreenLayout:
    """Puts the heading above the table, the side column beside it, and the foot under it."""

    def __init__(
        self, appearance: Appearance, heading: Heading, table: QWidget, side: SideColumn
    ) -> None:
        self._appearance, self._heading, self._side = appearance, heading, side
        self.foot = column(margin=(14, 2, 14, 12))
        self.foot_frame = frame("foot", self.foot)
        self._inner = column(heading, (table, 1), self.foot_frame, gap=0)
        self.outer = column((row((self._inner, 1), side, gap=0), 1), gap=0)

    def is_short(self, size: QSize) -> bool:
        return size.height() < self._appearance.px(_SHORT_HEIGHT)

    def is_low(self, size: QSize) -> bool:
        return size.height() < self._appearance.px(_LOW_HEIGHT)

    def fit(self, size: QSize) -> None:
        """Move the foot under the log too if the screen is narrow, and the level if it is short."""
        narrow = size.width() < self._appearance.px(_NARROW_WIDTH)
        holder, other = (self.outer, self._inner) if narrow else (self._inner, self.outer)
        if holder.indexOf(self.foot_frame) < 0:
            other.removeWidget(self.foot_frame)
            holder.addWidget(self.foot_frame)
        self.foot.set_margin((14, 8 if narrow else 2, 14, 8 if narrow else 12))
        is_beside = self.is_short(size) and not self._heading.isHidden()
        self._heading.move_level(self._side.column if is_beside else None)
