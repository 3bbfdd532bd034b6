"""The column beside the table."""

from PySide6.QtWidgets import QFrame, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, row
from acey_qt.widgets.kit.scrolling import fitted_scrolling
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.log import GameLog
from acey_qt.widgets.table.scoreboard import Scoreboard


class SideColumn(QFrame):
    """Shows the coach or the scoreboard, above the log."""

    def __init__(self, appearance: Appearance, coach: QWidget) -> None:
        super().__init__()
        self.setObjectName("side")
        self._coach = coach
        self.scoreboard, self.log = Scoreboard(appearance), GameLog(appearance)
        # In a low window, or with large text, these scroll to leave room for the log.
        advice = fitted_scrolling(column(coach, self.scoreboard, gap=0), tr("Coach"))
        self._log_title = label(tr("GAME LOG"), "section")
        self.log_heading = row((self._log_title, 1), margin=(5, 0, 8, 0))
        self.column = column(advice, self.log_heading, (self.log, 1), margin=(12, 14, 4, 8))
        self.setLayout(self.column)

    def show_coach(self, is_coaching: bool) -> None:
        """Show the coach, or else the scoreboard."""
        self._coach.setVisible(is_coaching)
        self.scoreboard.setVisible(not is_coaching)

    def hide_log(self) -> None:
        if not self.log.isHidden():
            self.log.hide()
            self._log_title.hide()
            self.column.addStretch(1)
