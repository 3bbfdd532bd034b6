"""The results page."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from acey_qt.app.pages.charts import results_plot
from acey_qt.app.pages.page import Navigator, Page, SavedGamePage
from acey_qt.app.pages.results.bar import ResultsBar, evening_of
from acey_qt.app.pages.results.lines import HighlightLine, PaymentLine, StandingLine, stacked
from acey_qt.app.pages.results.next_game import NextGameWait
from acey_qt.app.pages.results.podium import Podium
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import rules_title
from acey_qt.games.common.review.grades import Highlight
from acey_qt.games.common.review.review import Review
from acey_qt.i18n.translation import counted, join_with_and, tr
from acey_qt.model.standings import Settlement, winners
from acey_qt.model.steps import ONLOOKER, View
from acey_qt.play.ledger_words import in_ledger_note
from acey_qt.play.reader import GameReader
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, column, row
from acey_qt.widgets.kit.scrolling import inner_scrolling
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import AnimationStep, Animator
from acey_qt.widgets.table.pictures import ChipsMessage


def _game_summary(reader: GameReader) -> str:
    definition = definition_of(reader.setup.rules)
    rounds = counted(*definition.words.rounds, reader.rounds_played)
    return "  ·  ".join([tr(definition.game.title), rules_title(reader.setup.rules), rounds])


class ResultsPage(SavedGamePage):
    """Shows who won a finished game, how the game went and who pays whom."""

    def __init__(self, navigator: Navigator, reader: GameReader, *, just_ended: bool) -> None:
        super().__init__(navigator, tr("Results"), reader)
        appearance, definition = self.appearance, definition_of(reader.setup.rules)
        self.game_id = reader.id
        self._just_ended = just_ended
        self._has_back_button = not just_ended
        self._words = definition.words(reader.setup.shown_names)
        self._review_text = definition.review_text()
        self._standings = standings = reader.standings()
        self._looks = looks = reader.setup.looks
        self._evening = evening_of(self.services, reader.id)

        self._podium, self.chart = Podium(appearance), Chart(appearance)
        self._podium.present(self._words, standings, looks, _game_summary(reader))
        self._animator = Animator(self, appearance, self.services.sound_player, self.services.clock)
        self._chart_panel = Panel(tr("How it went"), self.chart)
        lines = [
            StandingLine(
                appearance,
                self._words,
                each,
                standings,
                looks[each.seat],
                gone=each.seat in reader.gone,
            )
            for each in standings
        ]
        places = inner_scrolling(stacked(lines), tr("Places"))
        self._highlights = column()
        settlement = reader.settlement()
        note = tr("Chips, and result") if self.bought_chips else tr("Money, and result")
        lower: list[LayoutItem] = [
            (Panel(tr("Results"), (places, 1), beside=note if settlement else ""), 4),
            (Panel(tr("Highlights"), (self._highlights, 1)), 4),
        ]
        if settlement:
            lower.append((self._settlement_panel(settlement), 3))
        self.controls = ResultsBar(navigator, reader, self._evening)
        self.controls.move_buttons.opened.connect(self._focus_controls_if_idle)
        parts = (
            (row((self._podium, 5), (self._chart_panel, 6), gap=12), 1),
            (row(*lower, gap=12), 1),
        )
        if just_ended:
            self.fill(*parts, foot=self.controls)
        else:
            self.lay_out(*parts, foot=self.controls)
        # The chart and the highlights need no grades, so the coach's goal is left empty.
        work = partial(reader.finished_hands_of(ONLOOKER).review, "", grading=False)
        self.worker.run_long(work, self._show_review)
        self._next_game_wait: NextGameWait | None = None
        if just_ended and self.controls.next_game:
            self._next_game_wait = NextGameWait(self, self.controls.next_game)
            self._next_game_wait.changed.connect(self.controls.show_wait)
            self._next_game_wait.start()

    def dispose(self) -> None:
        if self._next_game_wait:
            self._next_game_wait.stop()

    def enter(self) -> None:
        self.services.press_filter.watch(FilterTarget(self, self.controls, self._animator.skip))
        self.setFocus()
        last = next(self.reader.steps(self.reader.last, self.reader.last))
        self.controls.offer(last.view, unannounced=self._just_ended)
        if not self._just_ended:
            self.controls.take_focus()
        elif winners(self._standings):
            confetti = AnimationStep(timing.CONFETTI, self._podium.let_confetti_fall, "fanfare")
            self._animator.play(iter([confetti]))
        self._just_ended = False
        announce(self, self._podium.accessibleName())

    def leave(self) -> None:
        self._animator.skip()
        self.services.press_filter.unwatch(self.controls)

    def reworded(self) -> Page:
        page = ResultsPage(self.navigator, self.reader, just_ended=not self._has_back_button)
        page._just_ended = False  # The confetti has fallen already.
        return page

    def _focus_controls_if_idle(self) -> None:
        if self.hasFocus():
            self.controls.take_focus()

    def _settlement_panel(self, settlement: Settlement) -> Panel:
        if self._evening and self._evening.counts(self.reader.setup):
            won = sum(payment.amount for payment in settlement.owed)
            return Panel(tr("Ledger"), (ChipsMessage(self.appearance, won, in_ledger_note()), 1))
        sentences = self._words.settlement(settlement)
        self._copy_button = Button(tr("Copy"), partial(self._copy_results, settlement))
        if settlement.owed:
            pairs = zip(settlement.owed, sentences, strict=True)
            lines = [
                PaymentLine(
                    self.appearance,
                    self._words.names,
                    self._looks,
                    *pair,
                    in_cents=settlement.in_cents,
                )
                for pair in pairs
            ]
            body: LayoutItem = (inner_scrolling(stacked(lines), tr("Payments")), 1)
        else:
            # `house` is the bank's gain, if the players played against a bank.
            body = (ChipsMessage(self.appearance, abs(settlement.house or 0), sentences[0]), 1)
        note = self._words.settlement_note(settlement)
        foot = row((label(note, "note", wrap=True), 1), self._copy_button)
        return Panel(tr("Settle up"), body, foot)

    def _copy_results(self, settlement: Settlement) -> None:
        # `join_with_and` is used here because it translates the default name, "You".
        names = {seat: join_with_and([name]) for seat, name in self.reader.setup.names.items()}
        words = definition_of(self.rules).words(self.reader.setup.names)
        places = (f"{e.place}. {names[e.seat]}: {words.result(e)}" for e in self._standings)
        money = [*words.prizes(self._standings), *words.settlement(settlement)]
        lines = [_game_summary(self.reader), *places, "", *money]
        QGuiApplication.clipboard().setText("\n".join(lines) + "\n")
        self._copy_button.setText(tr("Copied"))

    def _show_review(self, review: Review[View]) -> None:
        plot = results_plot(self._review_text, review, self.reader.setup, self._standings[0].seat)
        self.chart.plot(tr("How it went"), plot)
        if any(review.chart_marks.values()):
            self._chart_panel.note.setText(tr(self._words.chart_legend))
        lines = [self._highlight_line(highlight) for highlight in review.highlights.values()]
        self._highlights.add(
            stacked(lines or [ChipsMessage(self.appearance, 0, tr("Nothing to tell."))])
        )

    def _highlight_line(self, highlight: Highlight) -> HighlightLine:
        text = self._review_text.story(highlight, self._words.names[highlight.seat])
        when = tr(self._review_text.round_name).format(round=highlight.round)
        return HighlightLine(self.appearance, text, highlight.cards, when)
