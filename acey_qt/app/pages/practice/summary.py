"""The summary that closes a round of practice."""

from PySide6.QtWidgets import QFrame

from acey_qt.games import definition_of
from acey_qt.games.common.review.text import GRADE_TITLES, GRADE_TONES
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import tr
from acey_qt.play.practice import Answer, Round
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import CardsPicture, VerdictBanner

_MOST_IN_A_ROW = 5


def round_summary(appearance: Appearance, round_: Round) -> QFrame:
    """Return a verdict on the round, over a tile for each of its mistakes."""
    answers, total = round_.answers.values(), len(round_.mistakes)
    good = sum(not each.graded.is_mistake for each in answers)
    retired = sum(each.retires for each in answers)
    headline = tr("Answered well: {good:,} of {total:,}.").format(good=good, total=total)
    detail = tr("Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.")
    banner = VerdictBanner(appearance)
    banner.show_text(*round_.player, headline, detail.format(retired=retired, left=total - retired))
    tiles = [_tile(appearance, round_.answers.get(each)) for each in round_.mistakes]
    row_count = max(-(-total // _MOST_IN_A_ROW), 2 if total > 3 else 1)
    width = -(-total // row_count)
    rows = (tiles[first : first + width] for first in range(0, total, width))
    layouts = ((row(*((tile, 1) for tile in each), gap=12), 1) for each in rows)
    summary = frame("findings", column(banner, *layouts, gap=12))
    summary.setAccessibleDescription(banner.accessibleName())
    return summary


def _tile(appearance: Appearance, answer: Answer | None) -> QFrame:
    picture = CardsPicture(appearance, 120, 110)
    if answer:
        graded, text = answer.graded, definition_of(answer.rules).review_text()
        with using_bought_chips(answer.rules.has_buy_in):
            picture.set_cards(*text.scene(graded))
            move = text.move(graded.view, graded.played)
        grade = label(tr(GRADE_TITLES[graded.grade]), GRADE_TONES[graded.grade])
    else:
        picture.set_cards([None, None])
        move, grade = "", label(tr("Skipped"), "strong")
    if answer and answer.good_in_a_row:
        standing = tr("Retired") if answer.retires else tr("Once more to retire it")
    else:
        standing = tr("Will come back")
    upper = row(grade, (label(move, wrap=True), 1) if move else STRETCH)
    parts = column((picture, 1), upper, label(standing, "note", wrap=True), gap=4, margin=10)
    return frame("panel", parts)
