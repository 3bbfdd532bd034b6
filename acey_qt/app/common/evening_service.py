"""The service through which the pages of a window share the evening that it is hosting."""

from PySide6.QtCore import QObject, Signal

from acey_qt.play.evening import EveningSession
from acey_qt.storage.store import Store


class EveningService(QObject):
    """Holds the evening, or the guest list, of the latest game that this window has opened.

    Signals:
        changed(): `session` is another, or its guests, games or seating have changed.
    """

    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self.session = EveningSession(store)

    def host(self, session: EveningSession) -> None:
        self.session.changed = lambda: None
        self.session = session
        session.changed = self.changed.emit
        self.changed.emit()
