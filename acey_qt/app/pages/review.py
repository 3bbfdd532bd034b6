"""Was it luck or skill?"""

from collections.abc import Sequence
from functools import partial

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games.uis import Moment, game_ui
from acey_qt.language import tr
from acey_qt.model.game import Game, Step
from acey_qt.model.options import Rules
from acey_qt.narration import score_text
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.basics import Button, label, scrolling
from acey_qt.widgets.kit.chart import Chart, Series
from acey_qt.widgets.kit.grid import Grid
from acey_qt.widgets.kit.layouts import STRETCH, Item, column, frame, row


class ReviewPage(Page):
    def __init__(
        self, navigator: Navigator, game_id: int, game: Game, steps: Sequence[Step]
    ) -> None:
        super().__init__(navigator, tr("Luck or skill?"))
        self._game_id, self._game = game_id, game
        report, names = game_ui(game.key).report(game, steps), game.names

        self.chart, self.grid = Chart(self.look), Grid(self.look, tr("Results"))
        scores = [step.view.scores for step in steps]
        lines = [
            Series(name, [each[seat - 1] for each in scores], seat) for seat, name in names.items()
        ]
        self.chart.plot(report.chart_title, lines, partial(score_text, steps[0].view))
        self.grid.fill(
            [tr("Player"), *report.headings],
            list(names),
            lambda seat: [f"{seat}  {names[seat]}", *report.rows[seat]],
        )

        listing: list[Item] = []
        for seat, name in names.items():
            if own := [self._moment(moment) for moment in report.moments if moment.seat == seat]:
                listing += [
                    row(Badge(self.look, seat), (label(name, "heading", wrap=True), 1)),
                    *own,
                ]
        listing = listing or [label(report.no_moments, "muted", wrap=True)]
        title = label(tr("WORTH ANOTHER LOOK"), "section")
        moments = scrolling(column(*listing, STRETCH, gap=10, margin=(0, 0, 6, 0)), tr("Decisions"))
        figures = column(
            (self.chart, 1), (self.grid, 1), label(report.explanation, "muted", wrap=True)
        )
        self.lay_out(
            (row((figures, 5), (frame("panel", column(title, moments, margin=12)), 3), gap=12), 1)
        )

    @property
    def rules(self) -> Rules:
        return self._game.rules

    def _moment(self, moment: Moment) -> Item:
        show = Button(tr("Show"), partial(self.navigator.show_replay, self._game_id, moment.step))
        show.setAccessibleDescription(moment.story)
        return row((label(moment.story, wrap=True), 1), show)
