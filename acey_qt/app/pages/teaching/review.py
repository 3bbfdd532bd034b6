"""How well was this game played, and how much of it was luck?"""

from functools import partial

from acey_qt.amounts import grouped, percent
from acey_qt.app.charts import results_plot
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.teaching.habit import HabitPanel
from acey_qt.app.pages.teaching.verdicts import (
    GRADE_TITLES,
    GRADE_TONES,
    breakdown,
    costliest_habit,
    game_verdict,
    share_of_mistakes,
)
from acey_qt.games import kind_of
from acey_qt.games.common.grades import GRADES, Judgement, Marks
from acey_qt.games.common.review import Review
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import View
from acey_qt.play.record import GameRecord
from acey_qt.play.worker import Job
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.bars import Breakdown, Split, Splits
from acey_qt.widgets.kit.buttons import Button, Segments
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, Item, Slot, column, frame, row
from acey_qt.widgets.kit.lettering import CENTRE
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.table.patches import Verdict


class ReviewPage(Page):
    def __init__(self, navigator: Navigator, record: GameRecord) -> None:
        super().__init__(navigator, tr("Review"))
        self._record, self._names = record, record.setup.shown_names
        kind, look = kind_of(self.rules), self.look
        self._lessons = kind.lessons()
        self._review: Review[View] | None = None
        self._job: Job | None = None

        self._goals = Segments(kind.goals(self.rules) if record.usual_goal else {}, tr("Goal"))
        self._goals.set_value(record.usual_goal)
        self._goals.picked.connect(lambda: self._work())
        self.players = Dropdown(look, tr("Player"))
        self.players.setObjectName("filter")
        for seat in sorted(self._names, key=lambda seat: seat not in record.setup.people):
            self.players.addItem(self._names[seat], seat)
        self.players.currentIndexChanged.connect(self._show_player)

        words = tr("Going through the moves…")
        self._bar, note = ProgressBar(words), label(words, "heading")
        note.setAlignment(CENTRE)
        waiting = column(STRETCH, note, row(STRETCH, (self._bar, 2), STRETCH), STRETCH, gap=16)
        self._waiting = frame("panel", waiting)

        self._verdict, self.chart, self.luck = Verdict(look), Chart(look), Breakdown(look)
        self.grades = Splits(look, list(GRADE_TONES.values()))
        self._habit = HabitPanel(
            look, tr("Costliest habit"), self._show_example, self._retry_example
        )
        self._list = Slot()
        mistakes = scrolling(column(self._list, STRETCH, margin=(0, 0, 4, 0)), tr("Mistakes"))
        self._mistakes = Panel(tr("Mistakes"), (mistakes, 1))
        self._footnote = label(kind="note", wrap=True)
        key = [label(tr(GRADE_TITLES[each]), GRADE_TONES[each], name="legend") for each in GRADES]
        legend = row(STRETCH, *key, STRETCH, gap=9)
        self._grading = Panel(tr("Good moves"), self.grades, legend, beside=tr("Blunders"))
        figures = row(
            (Panel(tr("The game"), self.chart), 5),
            (self._grading, 3),
            (Panel(tr("Luck against skill"), self.luck, beside=tr(self._lessons.unit)), 3),
            gap=12,
        )
        lessons = row((self._habit, 3), (self._mistakes, 2), gap=12)
        parts = column(self._verdict, (figures, 1), (lessons, 1), self._footnote, gap=12)
        self._findings = frame("findings", parts)
        filters = row(self._goals, label(tr("Player"), "note"), self.players, gap=10)
        self.lay_out((self._waiting, 1), (self._findings, 1), beside_title=filters)
        self._work()

    @property
    def rules(self) -> Rules:
        return self._record.setup.rules

    def reworded(self) -> Page:
        page = ReviewPage(self.navigator, self._record)
        page._goals.set_value(self._goals.value)
        page.players.setCurrentIndex(self.players.currentIndex())
        page._work(self._review)
        return page

    @property
    def _goal(self) -> str:
        return self._goals.value or ""

    @property
    def _seat(self) -> int:
        return int(self.players.currentData())

    def _work(self, known: Review[View] | None = None) -> None:
        if self._job:
            self._job.cancel()
        if known:
            self._take(known)
            return
        self._review = None
        self._findings.hide()
        self._waiting.show()
        work = partial(self._record.review, self._goal)
        self._job = self.worker.run_long(work, self._take, self._bar.set_share)

    def _take(self, review: Review[View]) -> None:
        self._review, record = review, self._record
        if record.over and self._goal == record.usual_goal:
            self.services.store.grades.keep(record.id, review.marks)
        lines = [self._split(seat, marks) for seat, marks in review.marks.items()]
        self.grades.set_least_height(max(110, 17 * min(len(lines), 12) + 2))
        self.grades.set_lines(lines, tr("Good moves and blunders, by player"))
        self._waiting.hide()
        self._findings.show()
        self._show_player()

    def _split(self, seat: int, marks: Marks) -> Split:
        counts = [marks.grades[grade] for grade in GRADES]
        good = percent(marks.good / marks.graded) if marks.graded else "–"
        return Split(seat, self._names[seat], "", counts, (good, grouped(counts[-1])))

    def _show_player(self) -> None:
        if not (review := self._review):
            return
        seat, lessons = self._seat, self._lessons
        marks = review.marks[seat]
        self._verdict.say(seat, self._names[seat], *game_verdict(lessons, marks))
        self.luck.set_parts(breakdown(lessons, marks))
        self.chart.plot(tr("The game"), results_plot(lessons, review, self._names, seat))
        self._show_habit(marks, review.mistakes[seat])
        self._list_mistakes(marks, review.mistakes[seat])
        notes = [
            lessons.method(self._goal),
            tr("Moves are judged on what their player could know."),
        ]
        if marks.ungraded:
            notes.append(tr("Not graded: {count:,}.").format(count=marks.ungraded))
        if lost := self._record.last + 1 - review.steps_read:
            words = tr("Moves that are damaged or lost, and not counted here: {count:,}.")
            notes.append(words.format(count=lost))
        self._footnote.setText(" ".join(notes))
        order_tabs_as_laid_out(self)
        announce(self, self._verdict.accessibleName())

    def _show_habit(self, marks: Marks, mistakes: dict[int, Judgement[View]]) -> None:
        if not (key := costliest_habit(marks)):
            self._habit.say(
                tr("No habit to mend in this game.") if marks.graded else tr("No move was graded.")
            )
            return
        habit, lessons = marks.habits[key], self._lessons
        self._example, example = habit.worst_step, mistakes[habit.worst_step]
        note = share_of_mistakes(habit.count, marks.graded - marks.good)
        when = tr(lessons.round_name).format(round=example.view.round)
        self._habit.teach(lessons, key, example, note, when)

    def _list_mistakes(self, marks: Marks, mistakes: dict[int, Judgement[View]]) -> None:
        more = marks.graded - marks.good > len(mistakes)
        self._mistakes.note.setText(tr("The costliest") if more else "")
        self._list.fill(*(self._mistake(step, judgement) for step, judgement in mistakes.items()))
        self._mistakes.setVisible(bool(mistakes))

    def _mistake(self, step: int, judgement: Judgement[View]) -> Item:
        lessons, view = self._lessons, judgement.view
        story = tr("{moment}. {played}; the coach: {best}.").format(
            moment=lessons.moment(judgement),
            played=lessons.move(view, judgement.played),
            best=lessons.move(view, judgement.best),
        )
        cost = lessons.cost(judgement.cost, judgement.goal)
        grade = tr("{grade}, costing {cost}").format(
            grade=tr(GRADE_TITLES[judgement.grade]), cost=cost
        )
        buttons = (
            Button(tr("Show"), partial(self.navigator.show_replay, self._record.id, step), "small"),
            Button(tr("Try again"), partial(self._retry, step), "small"),
        )
        for button in buttons:
            button.setAccessibleDescription(story)
        upper = row((label(grade, GRADE_TONES[judgement.grade], wrap=True), 1), *buttons, gap=4)
        return column(upper, label(story, wrap=True), gap=2)

    def _show_example(self) -> None:
        self.navigator.show_replay(self._record.id, self._example)

    def _retry_example(self) -> None:
        self._retry(self._example)

    def _retry(self, step: int) -> None:
        assert self._review
        others = [each for each in self._review.mistakes[self._seat] if each != step]
        self.navigator.show_retry(self._record.id, self._goal, [step, *others])
