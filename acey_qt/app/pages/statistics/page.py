"""One player's results, and their skill over time."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from statistics import fmean

from PySide6.QtCore import QSignalBlocker

from acey_qt.app.pages.dates import day_of
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.review.habit import HabitPanel
from acey_qt.app.pages.review.verdicts import breakdown, career_verdict, share_of_mistakes
from acey_qt.app.pages.statistics import figures
from acey_qt.app.pages.statistics.figures import Figure, FigureTile
from acey_qt.app.pages.statistics.grading import Grading
from acey_qt.games import GAMES
from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.i18n.amounts import grouped, percent
from acey_qt.i18n.translation import bidi_isolated, counted, tr, trn
from acey_qt.model.player import LEVEL_TITLES
from acey_qt.play.skill import RECENT_GAMES, SkillHistory
from acey_qt.storage.archive import HistoryEntry
from acey_qt.storage.errors import StorageError
from acey_qt.storage.statistics import PlayerHistory, player_histories
from acey_qt.widgets.kit.bars import Breakdown, ShareBars, ShareRow
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart, Plot, Series
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.table.pictures import EmptyState, VerdictBanner
from acey_qt.worker.worker import Job

_DAY = 24 * 3600


class StatisticsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Statistics"))
        appearance = self.appearance
        self._history: list[HistoryEntry] = []
        self._careers: list[PlayerHistory] = []
        self._chosen: PlayerHistory | None = None
        self._example: tuple[int, str, int] | None = None  # the game, its goal and the step
        self._job: Job | None = None
        self._grading = Grading(self)
        self._grading.advanced.connect(self._show_career)

        titles = (tr("Player"), tr("Game"), tr("Period"))
        self.players, self.games, self.periods = boxes = [
            Dropdown(appearance, each) for each in titles
        ]
        filters = row(gap=7)
        for title, box in zip(titles, boxes, strict=True):
            box.setObjectName("filter")
            filters.add(label(title, "note"), box)
        for key, definition in GAMES.items():
            self.games.addItem(tr(definition.game.title), key)
        periods = (
            tr("All time"),
            tr("Last year"),
            tr("Last 3 months"),
            tr("Last month"),
            tr("Last week"),
        )
        for title, days in zip(periods, (0, 365, 91, 30, 7), strict=True):
            self.periods.addItem(title, days)
        self.players.currentIndexChanged.connect(self._choose_player)
        self.games.currentIndexChanged.connect(self._choose_games)
        self.periods.currentIndexChanged.connect(self._choose_games)

        self._verdict, self.chart, self.luck = (
            VerdictBanner(appearance),
            Chart(appearance),
            Breakdown(appearance),
        )
        self._tiles = [FigureTile(appearance) for _ in range(4)]
        self.rivals, self._empty = ShareBars(appearance, ("good", "bad")), EmptyState(appearance)
        self._skill = Panel(tr("Skill over time"), self.chart)
        self._luck = Panel(tr("Luck against skill"), self.luck)
        self._habit = HabitPanel(
            appearance, tr("Most common mistake"), self._show_example, self._retry
        )
        self._duels = Panel(tr("Against each rival"), self.rivals)
        parts = column(
            self._verdict,
            row(*self._tiles, gap=12),
            (row((self._skill, 5), (self._luck, 3), gap=12), 6),
            (row((self._habit, 5), (self._duels, 3), gap=12), 5),
            gap=12,
        )
        self._findings = frame("findings", parts)
        self.lay_out((self._findings, 1), (self._empty, 1), beside_title=filters)

    def enter(self) -> None:
        self._empty.redraw(
            tr(
                "Finish a game to see figures here. Games that were arranged, dealt before, or "
                "ended before anyone moved or before their set length do not count."
            )
        )
        first_look = not self._history
        try:
            self._history = self.services.store.archive.history()
        except StorageError as error:
            self._empty.redraw(str(error))
        counted = (
            e.summary.game for e in self._history if e.finished and e.summary and e.summary.counts
        )
        if first_look and (latest := next(counted, None)):
            with QSignalBlocker(self.games):
                self.games.setCurrentIndex(self.games.findData(latest))
        self._grading.load()
        self._choose_games()
        self.games.setFocus()

    def leave(self) -> None:
        self._grading.stop()
        if self._job:
            self._job.cancel()

    def reworded(self) -> Page:
        page = StatisticsPage(self.navigator)
        page._history, page._chosen = self._history, self._chosen
        for new, old in ((page.games, self.games), (page.periods, self.periods)):
            with QSignalBlocker(new):
                new.setCurrentIndex(old.currentIndex())
        return page

    @property
    def _definition(self) -> AnyDefinition:
        return GAMES[self.games.currentData()]

    def _choose_games(self) -> None:
        chosen, days = self._chosen and self._chosen.identity, self.periods.currentData()
        since = time.time() - days * _DAY if days else 0
        self._careers = player_histories(self._history, self.games.currentData(), since)
        with QSignalBlocker(self.players):
            self.players.clear()
            self.players.addItems([_title(career) for career in self._careers])
            identities = [career.identity for career in self._careers]
            self.players.setCurrentIndex(identities.index(chosen) if chosen in identities else 0)
        self.players.setEnabled(bool(self._careers))
        self._findings.setVisible(bool(self._careers))
        self._empty.setVisible(not self._careers)
        self._choose_player()

    def _choose_player(self) -> None:
        self.leave()
        self._example = None
        self._habit.show_text(tr("Going through the games…"))
        if self._careers:
            self._chosen = self._careers[self.players.currentIndex()]
            self._grading.ask_for(game.id for game in reversed(self._chosen.games))
            self._show_career()

    def _show_career(self) -> None:
        index, review_text = self.players.currentIndex(), self._definition.review_text()
        career, waiting = self._careers[index], len(self._grading.waiting)
        progress = SkillHistory(career, self._grading.grades)
        verdict = career_verdict(progress, career.net, person=not career.level)
        if waiting:
            left = tr("Games still to grade: {count:,}. Each is graded only once.")
            verdict = tr("Going through the games…"), left.format(count=waiting)
        self._verdict.show_text(index + 1, bidi_isolated(career.name), *verdict)
        for tile, figure in zip(self._tiles, self._figures(career, progress), strict=True):
            tile.set_figure(figure)
        self.luck.set_parts(parts := breakdown(review_text, progress.total))
        even = review_text.amount(parts[-1].value - parts[1].value)
        self._luck.note.setText(tr("Even luck: {result}").format(result=even))
        self._plot(progress, index + 1)
        self._show_duels(career)
        self._find_example(progress)

    def _figures(self, career: PlayerHistory, progress: SkillHistory) -> Iterator[Figure]:
        words, count, net = self._definition.words({}), len(career.games), career.net
        over = trn("in {count:,} game", "over {count:,} games", count)
        each = tr("{net} a game").format(net=self._definition.review_text().amount(net / count))
        tone = "good" if net > 0 else "bad" if net else "text"
        yield Figure(tr("Result"), words.net(net), [over.format(count=count), each], tone)
        played = counted("of {count:,} played", "of {count:,} played", count)
        share = tr("{share} of them").format(share=percent(career.won / count))
        dots = figures.dots([game.won for game in career.games])
        yield Figure(tr("Games won"), grouped(career.won), [played, share], art=dots)
        yield _good_moves(progress.shares)
        best = career.best_game
        marks = progress.marks_in(best)
        art = figures.fan(marks.best.cards) if marks and marks.best else None
        when = [day_of(best.date)] if best.standing.best else []
        yield Figure(tr(words.best_title), words.best(best.standing.best), when, art=art)

    def _plot(self, progress: SkillHistory, colour: int) -> None:
        self._skill.note.setText(tr("A good move is the coach’s choice, or close to it."))
        if not progress.shares:
            self.chart.show_text(tr("No game has been graded."))
            return
        count = min(progress.window, len(progress.shares))
        name = counted("{count} game", "average of {count} games", count) * (count > 1)
        line = Series(name, [100 * each for each in progress.averages()], colour, strong=True)
        first, last = day_of(progress.dates[0]), day_of(progress.dates[-1])
        across = tr("Game, from {first} to {last}") if first != last else tr("Game, on {last}")
        plot = Plot(
            across.format(first=first, last=last),
            tr("Good moves"),
            [line],
            lambda value: percent(value / 100),
            first=1,
            dots=[100 * each for each in progress.shares],
            highest=100,
        )
        self.chart.plot(tr("Skill over time"), plot)

    def _show_duels(self, career: PlayerHistory) -> None:
        known = {each.identity: (index, each) for index, each in enumerate(self._careers, 1)}
        lines = []
        for identity, (ahead, behind) in list(career.duels().items())[:12]:
            colour, rival = known[identity]
            level = tr(LEVEL_TITLES[rival.level]) if rival.level else ""
            counts = (grouped(ahead), grouped(behind))
            lines.append(
                ShareRow(colour, bidi_isolated(rival.name), level, (ahead, behind), counts)
            )
        self.rivals.set_lines(lines, tr("Games finished ahead of each rival, and behind"))
        self._duels.note.setText(tr("Beat them, lost to them") if lines else tr("None yet"))

    def _find_example(self, progress: SkillHistory) -> None:
        review_text = self._definition.review_text()
        habits = [each for each in progress.habits.most_common() if each[0] in review_text.habits]
        if self._grading.waiting or not habits:
            done = progress.shares and not self._grading.waiting
            self._habit.show_text(
                tr("No mistake so far.") if done else tr("Nothing has been graded yet.")
            )
            return
        (habit, count), (game, step) = habits[0], progress.example_of(habits[0][0])
        note = share_of_mistakes(count, progress.habits.total())
        with suppress(StorageError):
            record = self.navigator.reader_of(game.id)
            if decision := record.decision(step):
                self._example, view = (game.id, record.usual_goal, step), decision[0].view
                when = f"{tr(review_text.round_name).format(round=view.round)}, {day_of(game.date)}"
                self._job = self.worker.run(
                    partial(record.grader(record.usual_goal).grade, view, decision[1]),
                    lambda example: self._habit.teach(review_text, habit, example, note, when),
                )

    def _show_example(self) -> None:
        assert self._example
        self.navigator.show_replay(self._example[0], self._example[2])

    def _retry(self) -> None:
        assert self._example
        self.navigator.show_retry(*self._example[:2], self._example[2:])


def _good_moves(shares: list[float]) -> Figure:
    if not shares:
        return Figure(tr("Good moves"), "–", ())
    recent, earlier = shares[-RECENT_GAMES:], shares[:-RECENT_GAMES][:RECENT_GAMES]
    lines = [counted("in {count} game", "last {count} games", len(recent))]
    if earlier:
        lines.append(tr("at first {share}").format(share=percent(fmean(earlier))))
    art = figures.then_and_now(fmean(earlier), fmean(recent)) if earlier else None
    return Figure(tr("Good moves"), percent(fmean(recent)), lines, "accent", art)


def _title(career: PlayerHistory) -> str:
    name = bidi_isolated(career.name)
    return f"{name} ({tr(LEVEL_TITLES[career.level])})" if career.level else name
