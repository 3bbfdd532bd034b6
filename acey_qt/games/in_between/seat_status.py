"""The few words under a seat's name, and their tone."""

from acey_qt.games.common.cash.words import absence
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, tr


def status_in(view: InBetweenView, seat: int) -> SeatStatus:
    return (
        (absent, "muted")
        if (absent := absence(view, seat))
        else status_of(view.last_changes[seat - 1])
    )


def status_of(change: int | None) -> SeatStatus:
    if not change:
        return "" if change is None else tr("passed"), "muted"
    words, tone = (tr("won {amount}"), "good") if change > 0 else (tr("lost {amount}"), "bad")
    return words.format(amount=money(abs(change))), tone
