"""The few words under a seat's name, and their tone."""

from acey_qt.games.draw.model.view import DrawView
from acey_qt.language import Tag, tr


def tag_in(view: DrawView, seat: int) -> Tag:
    if view.result and view.result.winner == seat:
        return tr("wins the hand"), "good"
    if not view.finished[seat - 1]:
        return "", "muted"
    count = view.swapped[seat - 1]
    return tr("swapped {count}").format(count=count) if count else tr("kept"), "muted"
