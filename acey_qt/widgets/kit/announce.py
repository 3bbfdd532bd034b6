"""Announcements for screen readers."""

from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    # PySide6 is slow to build these classes, so importing them would delay the start.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
