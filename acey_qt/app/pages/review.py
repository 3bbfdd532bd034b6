"""Was it luck or skill?"""

from functools import partial

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games import kind_of
from acey_qt.games.common.pages import Moment
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.play.record import GameRecord, Review
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.basics import Button, label, scrolling
from acey_qt.widgets.kit.chart import Chart, Series
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.grid import Grid
from acey_qt.widgets.kit.layouts import STRETCH, Item, column, discard, frame, row
from acey_qt.widgets.kit.painting import CENTRE
from acey_qt.widgets.kit.progress import ProgressBar


class ReviewPage(Page):
    def __init__(self, navigator: Navigator, record: GameRecord) -> None:
        super().__init__(navigator, tr("Luck or skill?"))
        self._game_id, self._setup = record.id, record.setup
        words = tr("Going through the moves…")
        bar, note = ProgressBar(words), label(words, "heading")
        note.setAlignment(CENTRE)
        waiting = column(STRETCH, note, row(STRETCH, (bar, 2), STRETCH), STRETCH, gap=16)
        self._waiting = frame("panel", waiting)
        self._body = column((self._waiting, 1))
        self.lay_out((self._body, 1))
        self._job = self.services.worker.run_long(record.review, self._show, bar.set_share)

    @property
    def rules(self) -> Rules:
        return self._setup.rules

    def dispose(self) -> None:
        self._job.cancel()

    def _show(self, review: Review) -> None:
        report, names = review.findings.report(), self._setup.shown_names
        self.chart, self.grid = Chart(self.look), Grid[int](self.look, tr("Results"))
        by_seat = zip(names.items(), zip(*review.scores, strict=True), strict=True)
        lines = [Series(name, scores, seat) for (seat, name), scores in by_seat]
        self.chart.plot(report.chart_title, lines, kind_of(self.rules).words(names).score)
        self.grid.fill(
            [tr("Player"), *report.headings],
            list(names),
            lambda seat: [f"{seat}  {names[seat]}", *report.rows[seat]],
        )

        listing: list[Item] = []
        for seat, name in sorted(names.items(), key=lambda each: each[0] not in self._setup.people):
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
        if review.lost_steps:
            lost = tr("Moves that are damaged or lost, and not counted here: {count:,}.")
            figures.add(label(lost.format(count=review.lost_steps), "warning", wrap=True))
        discard(self._waiting)
        side = frame("panel", column(title, moments, margin=12))
        self._body.add((row((figures, 5), (side, 3), gap=12), 1))
        order_tabs_as_laid_out(self)
        announce(self, report.chart_title)

    def _moment(self, moment: Moment) -> Item:
        show = Button(tr("Show"), partial(self.navigator.show_replay, self._game_id, moment.step))
        show.setAccessibleDescription(moment.story)
        return row((label(moment.story, wrap=True), 1), show)
