"""The statistics page."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from statistics import fmean

from PySide6.QtCore import QSignalBlocker

from acey_qt.app.pages import empty
from acey_qt.app.pages.dates import day_of
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.review.verdicts import breakdown, share_of_mistakes, trend_verdict
from acey_qt.app.pages.statistics import figures
from acey_qt.app.pages.statistics.figures import Figure, FigureTile
from acey_qt.app.pages.statistics.game_figures import GameFiguresView
from acey_qt.app.pages.statistics.game_queue import GameQueue
from acey_qt.app.pages.statistics.habit import HabitPanel
from acey_qt.games import GAMES
from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.games.common.api.figures import GameFigures
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.i18n.amounts import cash, grouped, percent, signed_cash, tone_of
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import bidi_isolated, counted, tr, trn
from acey_qt.model.player import LEVEL_TITLES, Look
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.play.skill import RECENT_GAMES, SkillHistory
from acey_qt.storage.archive import HistoryEntry
from acey_qt.storage.errors import StorageError
from acey_qt.storage.statistics import Identity, PlayerHistory, colours_of, player_histories
from acey_qt.widgets.kit.bars import Breakdown, ShareBars, ShareRow
from acey_qt.widgets.kit.buttons import Button, Segments
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart, Plot, Series
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.widgets.table.pictures import VerdictBanner

_SECONDS_IN_A_DAY = 24 * 3600


class StatisticsPage(Page):
    """Shows one player's results and skill over time, in one game and period."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Statistics"))
        appearance = self.appearance
        self._history: list[HistoryEntry] = []
        self._error = ""
        self._players: list[PlayerHistory] = []
        self._chosen: PlayerHistory | None = None
        store = self.services.store
        self._grading = GameQueue(self, GameReader.player_grades, store.grades)
        self._counting = GameQueue(self, GameReader.figure_sums, store.figures)
        self._progress = ProgressBar(tr("Going through the games…"))
        for queue in (self._grading, self._counting):
            queue.advanced.connect(self._show_player)
            queue.progressed.connect(self._progress.set_share)

        games = {key: tr(definition.game.title) for key, definition in GAMES.items()}
        periods = {
            0: tr("All time"),
            365: tr("Last year"),
            91: tr("Last 3 months"),
            30: tr("Last month"),
            7: tr("Last week"),
        }
        self.players = Dropdown(appearance, tr("Player"))
        self.games = Dropdown(appearance, tr("Game"), games)
        self.periods = Dropdown(appearance, tr("Period"), periods)
        filters = row(gap=7)
        self._filter_labels = {
            box: label(box.accessibleName(), "note")
            for box in (self.players, self.games, self.periods)
        }
        for box, title in self._filter_labels.items():
            box.setObjectName("filter")
            filters.add(title, box)
        self.players.currentIndexChanged.connect(self._choose_player)
        self.games.currentIndexChanged.connect(self._apply_filters)
        self.periods.currentIndexChanged.connect(self._apply_filters)

        self._verdict = VerdictBanner(appearance)
        self.chart = Chart(appearance)
        self.luck = Breakdown(appearance)
        self._tiles = [FigureTile(appearance) for _ in range(4)]
        self.rivals = ShareBars(appearance, ("good", "bad"))
        self._empty = _empty_state(navigator)
        self.game_figures = GameFiguresView(appearance)
        self._tabs = Segments({"overview": tr("Overview"), "figures": ""}, tr("Statistics"))
        self._tabs.set_value("overview")
        self._tabs.picked.connect(self._choose_player)
        self._skill_panel = Panel(tr("Skill over time"), self.chart)
        self._luck_panel = Panel(tr("Luck against skill"), self.luck)
        self._practise = Button(tr("Practise my mistakes"), self._show_practice, "small")
        self._habit = HabitPanel(navigator, tr("Most common mistake"), self._practise)
        self._rivals_panel = Panel(tr("Against each rival"), self.rivals)
        overview = column(
            row(*self._tiles, gap=12),
            (row((self._skill_panel, 5), (self._luck_panel, 3), gap=12), 6),
            (row((self._habit, 5), (self._rivals_panel, 3), gap=12), 5),
            gap=12,
        )
        self._overview = frame("rows", overview)
        head = row((self._verdict, 1), self._tabs, gap=12)
        parts = column(head, self._progress, (self._overview, 1), (self.game_figures, 1), gap=12)
        self._findings = frame("findings", parts)
        self.lay_out((self._findings, 1), (self._empty, 1), beside_title=filters)

    def enter(self) -> None:
        self._error = ""
        first_visit = not self._history
        try:
            self._history = self.services.store.archive.history()
        except StorageError as error:
            self._error = str(error)
        games = (
            e.summary.game for e in self._history if e.finished and e.summary and e.summary.counts
        )
        if first_visit and (latest := next(games, None)):
            with QSignalBlocker(self.games):
                self.games.setCurrentIndex(self.games.findData(latest))
        self._grading.load()
        self._counting.load()
        self._apply_filters()
        self.games.setFocus()

    def leave(self) -> None:
        self.worker.cancel_all()

    def reworded(self) -> Page:
        page = StatisticsPage(self.navigator)
        page._history = self._history
        page._chosen = self._chosen
        page._tabs.set_value(self._tabs.value)
        for new, old in ((page.games, self.games), (page.periods, self.periods)):
            with QSignalBlocker(new):
                new.setCurrentIndex(old.currentIndex())
        return page

    @property
    def _definition(self) -> AnyDefinition:
        return GAMES[self.games.currentData()]

    @property
    def _chosen_figures(self) -> GameFigures[View] | None:
        """The game's own figures, if it has any and their tab is chosen."""
        return self._definition.figures() if self._tabs.value == "figures" else None

    def _apply_filters(self) -> None:
        chosen = self._chosen and self._chosen.identity
        days = self.periods.currentData()
        since = time.time() - days * _SECONDS_IN_A_DAY if days else 0
        self._players = player_histories(self._history, self.games.currentData(), since)
        with QSignalBlocker(self.players):
            self.players.clear()
            self.players.addItems([_title(player, self._players) for player in self._players])
            identities = [player.identity for player in self._players]
            self.players.setCurrentIndex(identities.index(chosen) if chosen in identities else 0)
        for widget in (self._filter_labels[self.players], self.players, self._findings):
            widget.setVisible(bool(self._players))
        self._empty.setVisible(not self._players)
        advice = tr("Finish a game of {game} to see figures here.")
        if since and player_histories(self._history, self.games.currentData()):
            advice = tr("No game of {game} counts in this period. Choose a longer one.")
        advice = advice.format(game=self.games.currentText())
        self._empty.table.show_text(
            "" if self._error else tr("No figures yet"), self._error or advice
        )
        own = self._definition.figures()
        self._tabs.setVisible(own is not None)
        self._tabs.buttons["figures"].setText(own.title() if own else "")
        self._choose_player()

    def _choose_player(self) -> None:
        self.worker.cancel_all()
        self._habit.show_text(tr("Going through the games…"))
        if self._players:
            self._chosen = self._players[self.players.currentIndex()]
            queue = self._counting if self._chosen_figures else self._grading
            queue.ask_for(game.id for game in reversed(self._chosen.games))
            self._show_player()

    def _show_player(self) -> None:
        player, own = self._players[self.players.currentIndex()], self._chosen_figures
        self._overview.setVisible(not own)
        self.game_figures.setVisible(bool(own))
        self._progress.setVisible(bool((self._counting if own else self._grading).waiting))
        verdict = self._show_game_figures(player, own) if own else self._show_overview(player)
        look = Look(colours_of(self._players)[player.identity], player.character)
        self._verdict.show_text(look, bidi_isolated(player.name), *verdict)

    def _show_game_figures(self, player: PlayerHistory, own: GameFigures[View]) -> tuple[str, str]:
        """Fill in the game's own figures, and return their verdict."""
        found = self._counting.results
        report = own.report(
            [
                found[game.id].get(game.standing.seat, {})
                for game in player.games
                if game.id in found
            ]
        )
        self.game_figures.present(report)
        if waiting := len(self._counting.waiting):
            left = tr("Games still to count: {count:,}. Each is counted only once.")
            return tr("Going through the games…"), left.format(count=waiting)
        return report.verdict, report.detail

    def _show_overview(self, player: PlayerHistory) -> tuple[str, str]:
        """Fill in what every game has, and return its verdict."""
        review_text = self._definition.review_text()
        waiting = len(self._grading.waiting)
        self._practise.setVisible(not player.level)
        skill = SkillHistory(player, self._grading.results)
        verdict = trend_verdict(skill, player.net, person=not player.level)
        if waiting:
            left = tr("Games still to grade: {count:,}. Each is graded only once.")
            verdict = tr("Going through the games…"), left.format(count=waiting)
        colours = colours_of(self._players)
        for tile, figure in zip(self._tiles, self._figures(player, skill), strict=True):
            tile.set_figure(figure)
        self.luck.set_parts(parts := breakdown(review_text, skill.total))
        # The last part is the result, and the second is the luck.
        without_luck = review_text.amount(parts[-1].value - parts[1].value)
        self._luck_panel.note.setText(tr("Even luck: {result}").format(result=without_luck))
        self._plot(skill, colours[player.identity])
        self._show_rivals(player, colours)
        self._find_example(skill)
        return verdict

    def _figures(self, player: PlayerHistory, skill: SkillHistory) -> Iterator[Figure]:
        words = self._definition.words({})
        count, net = len(player.games), player.net
        over = trn("in {count:,} game", "over {count:,} games", count)
        each = tr("{net} a game").format(net=self._definition.review_text().amount(net / count))
        tone = tone_of(net) if net else "text"
        has_cents = any(game.standing.cash is not None for game in player.games)
        result = signed_cash(100 * net) if has_cents else words.net(round(net))
        yield Figure(tr("Result"), result, [over.format(count=count), each], tone)
        played = counted("of {count:,} played", "of {count:,} played", count)
        share = tr("{share} of them").format(share=percent(player.won / count))
        dots = figures.dots([game.won for game in player.games]) if count > 1 else None
        yield Figure(tr("Games won"), grouped(player.won), [played, share], art=dots)
        yield _good_moves(skill.shares)
        best = player.best_game
        grades = skill.grades_in(best)
        art = figures.fan(grades.best.cards) if grades and grades.best else None
        when = [day_of(best.date)] if any(best.standing.best) else []
        in_chips = best.chip_value != 1 and any(best.best)
        figure = cash(100 * best.best[0]) if in_chips else words.best(best.standing.best)
        yield Figure(tr(words.best_title), figure, when, art=art)

    def _show_practice(self) -> None:
        assert self._chosen
        self.navigator.show_practice(self._chosen.name)

    def _plot(self, skill: SkillHistory, colour: int) -> None:
        self._skill_panel.note.setText(tr("A good move is the coach’s choice, or close to it."))
        if not skill.shares:
            self.chart.show_text(tr("No game has been graded."))
            return
        count = min(skill.window, len(skill.shares))
        name = counted("{count} game", "average of {count} games", count) if count > 1 else ""
        line = Series(name, [100 * each for each in skill.averages()], colour, strong=True)
        first, last = day_of(skill.dates[0]), day_of(skill.dates[-1])
        x_title = tr("Game, from {first} to {last}") if first != last else tr("Game, on {last}")
        plot = Plot(
            x_title.format(first=first, last=last),
            tr("Good moves"),
            [line],
            lambda value: percent(value / 100),
            first=1,
            dots=[100 * each for each in skill.shares],
            highest=100,
        )
        self.chart.plot(tr("Skill over time"), plot)

    def _show_rivals(self, player: PlayerHistory, colours: dict[Identity, int]) -> None:
        known = {each.identity: each for each in self._players}
        lines = []
        for identity, (ahead, behind) in list(player.head_to_head().items())[:12]:
            colour, rival = colours[identity], known[identity]
            level = tr(LEVEL_TITLES[rival.level]) if rival.level else ""
            counts = (grouped(ahead), grouped(behind))
            look = Look(colour, rival.character)
            lines.append(ShareRow(look, bidi_isolated(rival.name), level, (ahead, behind), counts))
        self.rivals.set_lines(lines, tr("Games finished ahead of each rival, and behind"))
        self._rivals_panel.note.setText(tr("Beat them, lost to them") if lines else tr("None yet"))

    def _find_example(self, skill: SkillHistory) -> None:
        review_text = self._definition.review_text()
        habits = [each for each in skill.habits.most_common() if each[0] in review_text.habits]
        if self._grading.waiting or not habits:
            done = skill.shares and not self._grading.waiting
            self._habit.show_text(
                tr("No mistake so far.") if done else tr("Nothing has been graded yet.")
            )
            return
        habit, count = habits[0]
        game, step = skill.example_of(habit)
        note = share_of_mistakes(count, skill.habits.total())
        with suppress(StorageError):
            reader = self.navigator.reader_of(game.id)
            if decision := reader.decision(step):
                self._habit.link_to(game.id, reader.default_goal, [step])
                before, played = decision
                view = before.view
                when = f"{tr(review_text.round_name).format(round=view.round)}, {day_of(game.date)}"

                def teach(example: GradedMove[View]) -> None:
                    with using_bought_chips(reader.setup.rules.has_buy_in):
                        self._habit.teach(review_text, habit, example, note, when)

                grader = reader.grader(reader.default_goal)
                self.worker.run(partial(grader.grade, view, played), teach)


def _good_moves(shares: list[float]) -> Figure:
    if not shares:
        return Figure(tr("Good moves"), "–", ())
    recent, earlier = shares[-RECENT_GAMES:], shares[:-RECENT_GAMES][:RECENT_GAMES]
    lines = [counted("in {count} game", "last {count} games", len(recent))]
    if earlier:
        lines.append(tr("at first {share}").format(share=percent(fmean(earlier))))
    art = figures.then_and_now(fmean(earlier), fmean(recent)) if earlier else None
    return Figure(tr("Good moves"), percent(fmean(recent)), lines, "accent", art)


def _title(player: PlayerHistory, everyone: list[PlayerHistory]) -> str:
    name = bidi_isolated(player.name)
    if not player.level:
        return name
    level = tr(LEVEL_TITLES[player.level])
    namesakes = sum(other.identity[:2] == player.identity[:2] for other in everyone)
    if namesakes > 1 and not player.character:
        level = tr("{level}, no character").format(level=level)
    return f"{name} ({level})"


def _empty_state(navigator: Navigator) -> empty.NoGamesYet:
    features = (
        (empty.line_icon, tr("Skill over time"), tr("Whether you play better from game to game.")),
        (empty.chips_icon, tr("Luck against skill"), tr("How much of a result the cards decided.")),
        (empty.cards_icon, tr("Most common mistake"), tr("What to work on, with a real example.")),
    )
    note = tr(
        "Games that were arranged, dealt before, or ended before anyone moved or before their set "
        "length do not count."
    )
    return empty.NoGamesYet(navigator, features, note)
