"""The few words under a seat's name, and their tone."""

from acey_qt.amounts import money
from acey_qt.games.common.night.words import absence
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.language import Tag, tr


def tag_in(view: InBetweenView, seat: int) -> Tag:
    return (
        (absent, "muted")
        if (absent := absence(view, seat))
        else tag_of(view.last_changes[seat - 1])
    )


def tag_of(change: int | None) -> Tag:
    if not change:
        return "" if change is None else tr("passed"), "muted"
    words, tone = (tr("won {amount}"), "good") if change > 0 else (tr("lost {amount}"), "bad")
    return words.format(amount=money(abs(change))), tone
