"""A bar for work that takes a while."""

from PySide6.QtWidgets import QProgressBar


class ProgressBar(QProgressBar):
    """A progress bar without text, whose value is set as a share from 0 to 1."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextVisible(False)
        self.setValue(0)

    def set_share(self, share: float) -> None:
        self.setValue(round(share * self.maximum()))
