"""The status that is shown under a player's name in In-Between."""

from acey_qt.games.common.cash.words import absence
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, tr


def status_in(view: InBetweenView, seat: int) -> SeatStatus:
    """Return the text and the tone of a seat's status."""
    if text := absence(view, seat):
        return text, "muted"
    return status_of(view.last_changes[seat - 1])


def status_of(change: int | None) -> SeatStatus:
    """Return the status for a win or a loss. `change` is 0 for a pass, and None before any turn."""
    if not change:
        return "" if change is None else tr("passed"), "muted"
    words, tone = (tr("won {amount}"), "good") if change > 0 else (tr("lost {amount}"), "bad")
    return words.format(amount=money(abs(change))), tone
