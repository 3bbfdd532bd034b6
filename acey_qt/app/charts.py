"""A game's results, round by round."""

from acey_qt.games.common.lessons import Lessons
from acey_qt.games.common.review import Review
from acey_qt.games.common.words import Names
from acey_qt.language import tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.chart import Plot, Series


def results_plot(lessons: Lessons[View], review: Review[View], names: Names, strong: int) -> Plot:
    """`strong` is the seat whose line stands out."""
    lines = []
    for seat, name in names.items():
        values = review.line(seat)
        start = len(review.results) - len(values)
        rings = [index for index in review.rebuys[seat] if index >= start]
        lines.append(Series(name, values, seat, seat == strong, rings, start))
    return Plot(tr(lessons.round_axis), tr(lessons.result_axis), lines, lessons.amount)
