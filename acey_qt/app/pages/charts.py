"""The chart of a game's results, round by round."""

from acey_qt.games.common.api.words import Names
from acey_qt.games.common.review.review import Review
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.chart import Plot, Series


def results_plot(
    review_text: ReviewText[View], review: Review[View], names: Names, strong: int
) -> Plot:
    """Return a plot with a line for each player. The line of seat `strong` is emphasised."""
    lines = []
    for seat, name in names.items():
        values = review.line(seat)
        # The line of a player who joined late starts after the others.
        start = len(review.results) - len(values)
        marked_points = [index for index in review.chart_marks[seat] if index >= start]
        lines.append(Series(name, values, seat, seat == strong, marked_points, start))
    return Plot(tr(review_text.round_axis), tr(review_text.result_axis), lines, review_text.amount)
