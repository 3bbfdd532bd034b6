"""The strip under the menus that tells of trouble with saving."""

from PySide6.QtWidgets import QFrame

from acey_qt.language import tr
from acey_qt.storage.database import Notice
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.layouts import row


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.message = label(wrap=True)
        self._dismiss = Button(tr("Dismiss"), self.hide)
        self.setLayout(row((self.message, 1), self._dismiss, margin=(18, 6, 12, 8)))
        self.hide()

    def post(self, notice: Notice) -> None:
        self.message.setText(notice.text)
        self._dismiss.setVisible(not notice.lasting)
        self.show()
        announce(self, notice.text)
