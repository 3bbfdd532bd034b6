"""Speaking to screen readers."""

from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    # These are slow to build, and nothing is said until the window is up.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
