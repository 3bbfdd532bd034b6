"""Who won, how it went, and who pays whom."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QGuiApplication

from acey_qt.app.pages.charts import results_plot
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.results.bar import ResultsBar
from acey_qt.app.pages.results.lines import HighlightLine, PaymentLine, StandingLine, stacked
from acey_qt.app.pages.results.podium import Podium
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import rules_title
from acey_qt.games.common.review.review import Review
from acey_qt.i18n.translation import counted, join_with_and, tr
from acey_qt.model.options import Rules
from acey_qt.model.standings import Settlement, winners
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, column, row
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import AnimationStep, Animator
from acey_qt.widgets.table.pictures import ChipsMessage


def game_line(record: GameReader) -> str:
    definition = definition_of(record.setup.rules)
    rounds = counted(*definition.words.rounds, record.rounds_played)
    return "  ·  ".join([tr(definition.game.title), rules_title(record.setup.rules), rounds])


class ResultsPage(Page):
    def __init__(self, navigator: Navigator, record: GameReader, *, just_ended: bool) -> None:
        super().__init__(navigator, tr("Results"))
        appearance, definition = self.appearance, definition_of(record.setup.rules)
        self._record, self.game_id, self._just_ended = record, record.id, just_ended
        self._has_back_button = not just_ended
        self._words, self._review_text = (
            definition.words(record.setup.shown_names),
            definition.review_text(),
        )
        self._standings = standings = record.standings()

        self._podium, self.chart = Podium(appearance), Chart(appearance)
        self._podium.present(self._words, standings, game_line(record))
        self._animator = Animator(self, appearance, self.services.sound_player, self.services.clock)
        self._course = Panel(tr("How it went"), self.chart)
        lines = [
            StandingLine(appearance, self._words, each, standings, gone=each.seat in record.gone)
            for each in standings
        ]
        table = scrolling(stacked(lines), tr("Places"))
        self._highlights, settlement = column(), record.settlement()
        lower: list[LayoutItem] = [
            (
                Panel(
                    tr("Results"),
                    (table, 1),
                    beside=tr("Money, and result") if settlement else "",
                ),
                4,
            ),
            (Panel(tr("Highlights"), (self._highlights, 1)), 4),
        ]
        if settlement:
            lower.append((self._settling(settlement), 3))
        self.controls = ResultsBar(navigator, record)
        self.controls.move_buttons.opened.connect(self._offer_review)
        parts = ((row((self._podium, 5), (self._course, 6), gap=12), 1), (row(*lower, gap=12), 1))
        if just_ended:
            self.fill(*parts, foot=self.controls)
        else:
            self.lay_out(*parts, foot=self.controls)
        work = partial(record.review, "", grading=False)
        self.worker.run_long(work, self._tell_story, lambda _: None)

    @property
    def rules(self) -> Rules:
        return self._record.setup.rules

    def enter(self) -> None:
        self.services.press_filter.watch(FilterTarget(self, self.controls, self._animator.skip))
        self.setFocus()
        last = next(self._record.steps(self._record.last, self._record.last))
        self.controls.offer(last.view, unannounced=self._just_ended)
        if not self._just_ended:
            self.controls.take_focus()
        elif winners(self._standings):
            self._animator.play(
                iter([AnimationStep(timing.CONFETTI, self._podium.let_confetti_fall, "fanfare")])
            )
        self._just_ended = False
        announce(self, self._podium.accessibleName())

    def leave(self) -> None:
        self._animator.skip()
        self.services.press_filter.unwatch(self.controls)

    def reworded(self) -> Page:
        page = ResultsPage(self.navigator, self._record, just_ended=not self._has_back_button)
        page._just_ended = False  # The confetti has fallen already.
        return page

    def _offer_review(self) -> None:
        if self.hasFocus():
            self.controls.take_focus()

    def _settling(self, settlement: Settlement) -> Panel:
        sentences = self._words.settlement(settlement)
        self._copy = Button(tr("Copy"), partial(self._copy_results, settlement))
        if settlement.payments:
            each = zip(settlement.payments, sentences, strict=True)
            lines = [PaymentLine(self.appearance, self._words, *payment) for payment in each]
            body: LayoutItem = (scrolling(stacked(lines), tr("Payments")), 1)
        else:
            body = (ChipsMessage(self.appearance, abs(settlement.house or 0), sentences[0]), 1)
        note = self._words.settlement_note(settlement)
        foot = row((label(note, "note", wrap=True), 1), self._copy)
        return Panel(
            tr("Settle up"),
            body,
            foot,
        )

    def _copy_results(self, settlement: Settlement) -> None:
        names = {seat: join_with_and([name]) for seat, name in self._record.setup.names.items()}
        words = definition_of(self.rules).words(self._record.setup.names)
        places = (f"{e.place}. {names[e.seat]}: {words.net(e.net)}" for e in self._standings)
        lines = [game_line(self._record), *places, "", *words.settlement(settlement)]
        QGuiApplication.clipboard().setText("\n".join(lines) + "\n")
        self._copy.setText(tr("Copied"))

    def _tell_story(self, review: Review[View]) -> None:
        plot = results_plot(self._review_text, review, self._words.names, self._standings[0].seat)
        self.chart.plot(tr("How it went"), plot)
        if any(review.chart_marks.values()):
            self._course.note.setText(tr(self._words.chart_legend))
        lines = list(self._stories(review))
        self._highlights.add(stacked(lines) if lines else label(tr("Nothing to tell."), "muted"))

    def _stories(self, review: Review[View]) -> Iterator[HighlightLine]:
        for highlight in review.highlights.values():
            story = self._review_text.story(highlight, self._words.names[highlight.seat])
            when = tr(self._review_text.round_name).format(round=highlight.round)
            yield HighlightLine(self.appearance, story, highlight.cards, when)
