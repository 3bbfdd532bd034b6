"""The banner and the panels that show a ledger or a season."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QFrame

from acey_qt.app.pages.evening import words
from acey_qt.app.pages.evening.figures import Cell, FigureTable, Heading, Line
from acey_qt.app.pages.results.lines import PaymentLine, stacked
from acey_qt.games import GAMES
from acey_qt.i18n.amounts import cash, grouped, price, signed_cash, tone_of
from acey_qt.i18n.translation import counted, tr
from acey_qt.model.ledger import Ledger, LedgerGame, SeasonLine
from acey_qt.model.payments import Payment
from acey_qt.model.player import Look, name_key
from acey_qt.play.evening_course import POINTS_PER_GAME, evening_course
from acey_qt.play.ledger_words import chat_text, no_money_note, payment_sentences
from acey_qt.play.reader import GameReader
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas, Panel
from acey_qt.widgets.kit.chart import Band, Chart, Plot, Series
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import ReplaceableColumn, column, frame, row
from acey_qt.widgets.kit.painting import moved
from acey_qt.widgets.kit.scrolling import inner_scrolling
from acey_qt.widgets.kit.text import LEFT, draw_figure, draw_text, draw_title, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips
from acey_qt.widgets.table.pictures import ChipsMessage, draw_felt_panel
from acey_qt.worker.worker import Job, Worker

CHIPS_SHOWN = 195  # The pictures of chips show this amount.
_ABSENT = Cell("–", "muted")


class Banner(Canvas):
    """Shows the evening's name, its size and who leads, on felt."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 300, 62, fixed_height=True)
        self._texts = ("", "", "")

    def present(self, name: str, summary: str, verdict: str) -> None:
        self._texts = (name, summary, verdict)
        self.redraw(name, f"{summary}. {verdict}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        name, summary, verdict = self._texts
        draw_felt_panel(painter, self.appearance, area)
        with moved(painter, area.right() - 16, area.bottom() - 9, 0.75):
            draw_chips(painter, CHIPS_SHOWN, 0, 0, 3)
        space = area.adjusted(22, 0, -96, 0)
        width = min(text_width(verdict, 18, True) + 2, space.width() * 0.5)
        right = space.adjusted(space.width() - width, 0, 0, 0)
        draw_figure(painter, right, verdict, 18, theme.DARK.text, smallest=13)
        space.setRight(right.left() - 20)
        beside = space.adjusted(text_width(name, 28, True) + 20, 4, 0, 0)
        if beside.width() >= text_width(summary, 15):
            draw_title(painter, space, name, 28, theme.FELT_GOLD)
            draw_text(painter, beside, summary, 15, theme.FELT_MUTED, LEFT)
        else:
            draw_title(
                painter, space.adjusted(0, 4, 0, -24), name, 23, theme.FELT_GOLD, smallest=15
            )
            draw_text(
                painter,
                space.adjusted(0, 36, 0, -6),
                summary,
                13,
                theme.FELT_MUTED,
                LEFT,
                smallest=11,
            )


def panel_of(table: FigureTable) -> QFrame:
    return frame("panel", column(table, margin=(16, 8, 6, 8)))


def _result(cents: int | None) -> Cell:
    return _ABSENT if cents is None else Cell(signed_cash(cents), tone_of(cents))


def _title(ledger: Ledger, game: LedgerGame) -> str:
    """Return the game's name, with its number if any game has been played twice."""
    title = tr(GAMES[game.key].game.title)
    has_repeats = len({each.key for each in ledger.games}) < len(ledger.games)
    return f"{ledger.games.index(game) + 1}. {title}" if has_repeats else title


def fill_ledger(
    table: FigureTable,
    ledger: Ledger,
    open_game: Callable[[LedgerGame], None],
    notes: Mapping[str, str] | None = None,
) -> None:
    """Show a column for each game. `notes` go under people's names, and are by key."""
    headings = []
    for game in ledger.games:
        note = "" if game.results else tr("for fun") if game.is_finished else tr("unfinished")
        headings.append(Heading(_title(ledger, game), note, partial(open_game, game)))
    people = {a.key: a for a in ledger.evening.attendees if a.player.is_person}
    names = {key: each.player.name for key, each in people.items()} | ledger.names
    totals, leaders, lines = ledger.totals, words.leaders(ledger), []
    for key in dict.fromkeys([*totals, *names]):
        played = Cell("✓", "muted")
        cells = [
            played if key in game.people and not game.results else _result(game.results.get(key))
            for game in ledger.games
        ]
        has_gone = not ledger.evening.is_settled and (key not in people or people[key].has_gone)
        lines.append(
            Line(
                names[key],
                ledger.colours[key],
                [*cells, _result(totals.get(key))],
                1 + sum(each > totals[key] for each in totals.values()) if key in totals else 0,
                tr("gone home") if has_gone else (notes or {}).get(key, ""),
                leads=key in leaders,
                is_here=not has_gone,
            )
        )
    columns = [*(game.results for game in ledger.games), totals]
    sums = [Cell(cash(sum(each.values())), "muted") if each else _ABSENT for each in columns]
    table.fill([*headings, Heading(tr("Total"))], lines, sums)


def fill_season(table: FigureTable, season: Sequence[SeasonLine], *, with_best: bool) -> None:
    titles = [tr("Evenings"), tr("Won", "evenings"), *[tr("Best night")] * with_best, tr("Total")]
    lines = []
    for each in season:
        counts = [Cell(grouped(each.evenings)), Cell(grouped(each.won))]
        cells = [*counts, *[_result(each.best)] * with_best, _result(each.total)]
        place = 1 + sum(other.total > each.total for other in season)
        lines.append(
            Line(each.name, each.colour, cells, place, leads=place == 1 and each.total > 0)
        )
    table.fill([Heading(title) for title in titles], lines)


def season_plot(ledgers: Sequence[Ledger], season: Sequence[SeasonLine]) -> Plot:
    """Return a plot of each person's total after each evening."""
    lines = []
    for each in season:
        key = name_key(each.name)
        values = list(accumulate((ledger.totals.get(key, 0) for ledger in ledgers), initial=0))
        lines.append(Series(words.shown_name(each.name), values, each.colour, each is season[0]))
    return Plot(tr("Evenings"), "", lines, signed_cash, write_level=price)


class CoursePanel(Panel):
    """Shows a line for each person across the counted games."""

    def __init__(self, appearance: Appearance, worker: Worker) -> None:
        chart = Chart(appearance)
        text = tr(
            "A game counts when it is finished, was played for money and had no computer player."
        )
        empty = ChipsMessage(appearance, CHIPS_SHOWN, text)
        super().__init__(tr("How the evening went"), (chart, 1), (empty, 1))
        self.chart, self._empty, self._worker = chart, empty, worker
        self._job: Job | None = None

    def present(self, ledger: Ledger, readers: Sequence[GameReader]) -> None:
        """`readers` has one for each counted game."""
        if self._job:
            self._job.cancel()
        self.chart.setVisible(bool(ledger.counted))
        self._empty.setVisible(not ledger.counted)
        self.chart.show_text(tr("Adding up…"))
        if ledger.counted:
            work = partial(evening_course, ledger.counted, readers)
            self._job = self._worker.run(work, partial(self._plot, ledger))

    def _plot(self, ledger: Ledger, course: dict[str, list[float]]) -> None:
        leaders = words.leaders(ledger)
        lines = [
            Series(
                words.shown_name(ledger.names[key]),
                course[key],
                ledger.colours[key],
                key in leaders,
            )
            for key in ledger.totals
        ]
        bands = [
            Band(_title(ledger, each), str(ledger.games.index(each) + 1), POINTS_PER_GAME)
            for each in ledger.counted
        ]
        plot = Plot("", "", lines, signed_cash, bands=bands, write_level=price)
        self.chart.plot(tr("How the evening went"), plot)


class PaymentsPanel(Panel):
    """Shows the fewest payments that settle a ledger, and copies them as text."""

    def __init__(self, appearance: Appearance, title: str, *, large: bool) -> None:
        body, copy = ReplaceableColumn(), Button(tr("Copy"), kind="default" if large else "")
        note = no_money_note() if large else tr("As text, for the group’s chat.")
        super().__init__(title, (body, 1), row((label(note, "note", wrap=True), 1), copy))
        self._appearance, self._is_large = appearance, large
        self._body, self._copy_button, self._text = body, copy, ""
        copy.clicked.connect(self._copy)

    def present(self, ledger: Ledger) -> None:
        payments = ledger.payments()
        self._text, sentences = chat_text(ledger), payment_sentences(payments)
        self._copy_button.setText(tr("Copy"))
        self.note.clear()
        if not payments:
            self._body.fill(ChipsMessage(self._appearance, 0, sentences[0]))
            return
        self.note.setText(counted("{count:,} payment", "{count:,} payments", len(payments)))
        lines = []
        for (*pair, cents), sentence in zip(payments, sentences, strict=True):
            names = dict(enumerate(map(words.shown_name, pair)))
            looks = dict(enumerate(Look(ledger.colours[name_key(name)]) for name in pair))
            line = PaymentLine(
                self._appearance, names, looks, Payment(0, 1, cents), sentence, in_cents=True
            )
            if self._is_large:
                line.set_least_height(42)
            lines.append(line)
        self._body.fill((inner_scrolling(stacked(lines), tr("Payments")), 1))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text)
        self._copy_button.setText(tr("Copied"))
