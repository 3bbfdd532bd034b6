"""The strips under the menus that show a failure to save, and the store's latest messages."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row

_RETRY_MS = 2000
_MAX_MESSAGES = 3
_UNSEEN_FILE = "closing-news.txt"


class NoticeBar(QWidget):
    """Shows what the store of saved games reports.

    "Trouble" is a failure to save, and has its own strip until saving works again. "News" is any
    other message, and stays until it is dismissed or newer messages displace it.

    Signals:
        damage_found(): The database is damaged. The thread that checks it emits this.
    """

    damage_found = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.retry = QTimer(self)  # While saving fails, this makes the window try again.
        self.retry.setInterval(_RETRY_MS)
        self._unread: list[str] = []  # These are shown, and have not been dismissed.
        self._unseen: list[str] = []  # These have not been painted yet.
        self._trouble = label(wrap=True)
        self._news = label(wrap=True)
        self._dismiss_button = Button("", self._dismiss)
        self._trouble_strip = frame("trouble", row(self._trouble, margin=(18, 8, 12, 10)))
        self._news_strip = frame(
            "notice", row((self._news, 1), self._dismiss_button, margin=(18, 6, 12, 8))
        )
        self.setLayout(column(self._trouble_strip, self._news_strip, gap=0))
        self._refresh()

    def tell(self, news: str) -> None:
        self._unread = [*(each for each in self._unread if each != news), news][-_MAX_MESSAGES:]
        self._refresh()
        announce(self, news)
        self._unseen.append(news)
        QTimer.singleShot(0, self, self._unseen.clear)

    def keep_unseen(self, folder: Path) -> None:
        """Save the messages that came while the window closed, to show at the next start."""
        if self._unseen:
            with suppress(OSError), (folder / _UNSEEN_FILE).open("ab") as file:
                file.write(f"{' '.join(self._unseen)} ".encode(errors="replace"))

    def show_kept(self, folder: Path) -> None:
        """Show the messages that `keep_unseen` saved, and delete their file."""
        with suppress(OSError):
            news = (folder / _UNSEEN_FILE).read_text("utf-8", errors="replace").strip()
            (folder / _UNSEEN_FILE).unlink()
            self.tell(tr("When Acey last closed: {news}").format(news=news))

    def show_trouble(self, trouble: str | None) -> None:
        """Show why saving fails. None means that saving works again."""
        recovered = tr("Saving works again, and no move is missing.")
        self._trouble.setText(trouble or "")
        if trouble:
            self._unread = [each for each in self._unread if each != recovered]
            self._refresh()
            announce(self, trouble)
            self.retry.start()
        else:
            self.retry.stop()
            self.tell(recovered)

    def _dismiss(self) -> None:
        self._unread.clear()
        self._refresh()

    def _refresh(self) -> None:
        self._dismiss_button.setText(tr("Dismiss"))
        self._news.setText("\n".join(self._unread))
        self._news_strip.setVisible(bool(self._unread))
        self._trouble_strip.setVisible(bool(self._trouble.text()))
