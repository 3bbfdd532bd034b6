"""The status that is shown under a player's name in the five-card duel."""

from acey_qt.games.duel.model.view import DuelView
from acey_qt.i18n.translation import SeatStatus, tr


def status_in(view: DuelView, seat: int) -> SeatStatus:
    """Return the text and the tone of a seat's status."""
    if view.result and view.result.winner == seat:
        return tr("won the hand"), "good"
    if not view.finished[seat - 1]:
        return "", "muted"
    count = view.swapped[seat - 1]
    return tr("swapped {count}").format(count=count) if count else tr("kept"), "muted"
