"""The chart of a game's results, round by round."""

from acey_qt.games.common.review.review import Review
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import tr
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.model.steps import View
from acey_qt.widgets.kit.chart import Plot, Series


def results_plot(
    review_text: ReviewText[View], review: Review[View], setup: Setup[Rules], strong: int
) -> Plot:
    """Return a plot with a line for each player. The line of seat `strong` is emphasised."""
    lines, colours = [], setup.colours
    for seat, name in setup.shown_names.items():
        values = review.line(seat)
        # The line of a player who joined late starts after the others.
        start = len(review.results) - len(values)
        marked_points = [index for index in review.chart_marks[seat] if index >= start]
        lines.append(Series(name, values, colours[seat], seat == strong, marked_points, start))
    return Plot(tr(review_text.round_axis), tr(review_text.result_axis), lines, review_text.amount)
