"""The page that says how well a game was played, and how much of its result was luck."""

from collections.abc import Iterable
from functools import partial

from acey_qt.app.pages.charts import results_plot
from acey_qt.app.pages.page import Navigator, Page, SavedGamePage
from acey_qt.app.pages.review.habit import HabitPanel
from acey_qt.app.pages.review.verdicts import (
    GRADE_TITLES,
    GRADE_TONES,
    breakdown,
    costliest_habit,
    game_verdict,
    share_of_mistakes,
)
from acey_qt.games import definition_of
from acey_qt.games.common.review.grades import GRADES, GradedMove, PlayerGrades
from acey_qt.games.common.review.review import Review
from acey_qt.i18n.amounts import grouped, percent
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.bars import Breakdown, ShareBars, ShareRow
from acey_qt.widgets.kit.buttons import Button, Segments
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, ReplaceableColumn, column, frame, row
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.kit.text import CENTRE
from acey_qt.widgets.table.pictures import VerdictBanner


class ReviewPage(SavedGamePage):
    """Shows each player's grades, luck and mistakes, which a worker process computes.

    Each move is graded against the move that the coach, the built-in adviser, would have made. The
    goal is what the coach aims for, in games that offer a choice. A habit is a kind of mistake.
    A mistake is identified by the number of the step just before it.
    """

    def __init__(self, navigator: Navigator, reader: GameReader) -> None:
        super().__init__(navigator, tr("Review"), reader)
        self._names, self._looks = reader.setup.shown_names, reader.setup.looks
        definition = definition_of(self.rules)
        appearance = self.appearance
        self._review_text = definition.review_text()
        self._review: Review[View] | None = None

        self._goals = Segments(
            definition.goals(self.rules) if reader.default_goal else {}, tr("Goal")
        )
        self._goals.set_value(reader.default_goal)
        self._goals.picked.connect(lambda: self._start_review())
        # People are listed before computer players.
        seats = sorted(self._names, key=lambda seat: seat not in reader.setup.people)
        self.players = Dropdown(appearance, tr("Player"), {s: self._names[s] for s in seats})
        self.players.setObjectName("filter")
        self.players.currentIndexChanged.connect(self._show_player)

        text = tr("Going through the moves…")
        self._bar = ProgressBar(text)
        note = label(text, "heading")
        note.setAlignment(CENTRE)
        waiting = column(STRETCH, note, row(STRETCH, (self._bar, 2), STRETCH), STRETCH, gap=16)
        self._waiting = frame("panel", waiting)

        self._verdict = VerdictBanner(appearance)
        self.chart = Chart(appearance)
        self.luck = Breakdown(appearance)
        self.grades = ShareBars(appearance, list(GRADE_TONES.values()))
        self._habit = HabitPanel(navigator, tr("Costliest habit"))
        self._list = ReplaceableColumn()
        mistakes = scrolling(column(self._list, STRETCH, margin=(0, 0, 4, 0)), tr("Mistakes"))
        self._mistakes = Panel(tr("Mistakes"), (mistakes, 1))
        self._footnote = label(kind="note", wrap=True)
        grade_labels = [
            label(tr(GRADE_TITLES[each]), GRADE_TONES[each], name="legend") for each in GRADES
        ]
        legend = row(STRETCH, *grade_labels, STRETCH, gap=9)
        self._grading = Panel(tr("Good moves"), self.grades, legend, beside=tr("Blunders"))
        figures = row(
            (Panel(tr("The game"), self.chart), 5),
            (self._grading, 3),
            (Panel(tr("Luck against skill"), self.luck, beside=tr(self._review_text.unit)), 3),
            gap=12,
        )
        advice = row((self._habit, 3), (self._mistakes, 2), gap=12)
        parts = column(self._verdict, (figures, 1), (advice, 1), self._footnote, gap=12)
        self._findings = frame("findings", parts)
        filters = row(self._goals, label(tr("Player"), "note"), self.players, gap=10)
        self.lay_out((self._waiting, 1), (self._findings, 1), beside_title=filters)
        self._start_review()

    def reworded(self) -> Page:
        page = ReviewPage(self.navigator, self.reader)
        page._goals.set_value(self._goals.value)
        page.players.setCurrentIndex(self.players.currentIndex())
        page._start_review(self._review)
        return page

    @property
    def _goal(self) -> str:
        return self._goals.value or ""

    def _start_review(self, known: Review[View] | None = None) -> None:
        self.worker.cancel_all()
        if known:
            self._show_review(known)
            return
        self._review = None
        self._findings.hide()
        self._waiting.show()
        work = partial(self.reader.review, self._goal)
        self.worker.run_long(work, self._show_review, self._bar.set_share)

    def _show_review(self, review: Review[View]) -> None:
        self._review = review
        reader = self.reader
        if reader.over and self._goal == reader.default_goal:
            self.services.store.grades.keep(reader.id, review.player_grades)
        lines = [self._grade_bar_row(seat, grades) for seat, grades in review.player_grades.items()]
        # This leaves 17 pixels for each of up to 12 players.
        self.grades.set_least_height(max(110, 17 * min(len(lines), 12) + 2))
        self.grades.set_lines(lines, tr("Good moves and blunders, by player"))
        self._waiting.hide()
        self._findings.show()
        self._show_player()

    def _grade_bar_row(self, seat: int, grades: PlayerGrades) -> ShareRow:
        """Return a bar of a player's grades, their rate of good moves and their blunder count."""
        counts = [grades.grades[grade] for grade in GRADES]
        good = percent(grades.good / grades.graded) if grades.graded else "–"
        figures = (good, grouped(counts[-1]))
        return ShareRow(self._looks[seat], self._names[seat], "", counts, figures)

    def _show_player(self) -> None:
        if not (review := self._review):
            return
        seat = self.players.currentData()
        review_text = self._review_text
        grades = review.player_grades[seat]
        verdict = game_verdict(review_text, grades)
        self._verdict.show_text(self._looks[seat], self._names[seat], *verdict)
        self.luck.set_parts(breakdown(review_text, grades))
        self.chart.plot(tr("The game"), results_plot(review_text, review, self.reader.setup, seat))
        self._show_habit(grades, review.mistakes[seat])
        self._list_mistakes(grades, review.mistakes[seat])
        notes = [
            review_text.method(self._goal),
            tr("Moves are judged on what their player could know."),
        ]
        if grades.ungraded:
            notes.append(tr("Not graded: {count:,}.").format(count=grades.ungraded))
        if lost := self.reader.last + 1 - review.steps_read:
            text = tr("Moves that are damaged or lost, and not counted here: {count:,}.")
            notes.append(text.format(count=lost))
        self._footnote.setText(" ".join(notes))
        order_tabs_as_laid_out(self)
        announce(self, self._verdict.accessibleName())

    def _show_habit(self, grades: PlayerGrades, mistakes: dict[int, GradedMove[View]]) -> None:
        if not (key := costliest_habit(grades)):
            self._habit.show_text(
                tr("No habit to mend in this game.") if grades.graded else tr("No move was graded.")
            )
            return
        habit = grades.habits[key]
        self._habit.link_to(self.reader.id, self._goal, _starting_at(habit.worst_step, mistakes))
        example = mistakes[habit.worst_step]
        note = share_of_mistakes(habit.count, grades.graded - grades.good)
        when = tr(self._review_text.round_name).format(round=example.view.round)
        self._habit.teach(self._review_text, key, example, note, when)

    def _list_mistakes(self, grades: PlayerGrades, mistakes: dict[int, GradedMove[View]]) -> None:
        has_unlisted = grades.graded - grades.good > len(mistakes)
        self._mistakes.note.setText(tr("The costliest") if has_unlisted else "")
        self._list.fill(*(self._mistake_row(step, mistakes) for step in mistakes))
        self._mistakes.setVisible(bool(mistakes))

    def _mistake_row(self, step: int, mistakes: dict[int, GradedMove[View]]) -> LayoutItem:
        graded = mistakes[step]
        facts = self._review_text.comparison(graded)
        text = tr("{moment}. {played}; the coach: {best}.")
        description = text.format(moment=self._review_text.moment(graded), **facts)
        grade = tr("{grade}, costing {cost}").format(grade=tr(GRADE_TITLES[graded.grade]), **facts)
        steps = _starting_at(step, mistakes)
        retry = partial(self.navigator.show_retry, self.reader.id, self._goal, steps)
        buttons = (
            Button(tr("Show"), partial(self.navigator.show_replay, self.reader.id, step), "small"),
            Button(tr("Try again"), retry, "small"),
        )
        for button in buttons:
            button.setAccessibleDescription(description)
        upper = row((label(grade, GRADE_TONES[graded.grade], wrap=True), 1), *buttons, gap=4)
        return column(upper, label(description, wrap=True), gap=2)


def _starting_at(first: int, steps: Iterable[int]) -> list[int]:
    return [first, *(step for step in steps if step != first)]
