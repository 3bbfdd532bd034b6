"""Short forms of the date on which a game was played."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from acey_qt.i18n.translation import tr

_DAYS_WITHOUT_YEAR = 300  # An older date could be mistaken for one of this year.


def day_of(date: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(date)).date()
    if day.daysTo(QDate.currentDate()) < _DAYS_WITHOUT_YEAR:
        return QLocale().toString(day, tr("d MMM", "a format for QDate"))
    return QLocale().toString(day, tr("d MMM yyyy", "a format for QDate"))


def day_name(date: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(date)).date().dayOfWeek()
    return QLocale().standaloneDayName(day).capitalize()


def day_and_time(date: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(date))
    near = {0: tr("Today"), 1: tr("Yesterday")}.get(moment.date().daysTo(QDate.currentDate()))
    return f"{near or day_of(date)}, {QLocale().toString(moment.time(), 'HH:mm')}"
