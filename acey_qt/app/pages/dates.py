"""When a game was played, in a few characters."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from acey_qt.i18n.translation import tr


def day_of(date: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(date)).date()
    return QLocale().toString(
        day,
        tr("d MMM", "a format for QDate")
        if day.daysTo(QDate.currentDate()) < 300
        else tr("d MMM yyyy", "a format for QDate"),
    )


def day_and_time(date: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(date))
    near = {0: tr("Today"), 1: tr("Yesterday")}.get(moment.date().daysTo(QDate.currentDate()))
    return f"{near or day_of(date)}, {QLocale().toString(moment.time(), 'HH:mm')}"
