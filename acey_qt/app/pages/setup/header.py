"""The top of the first page, with the program's name and the game that can be continued."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from acey_qt.app.pages.dates import day_and_time
from acey_qt.app.pages.page import Navigator
from acey_qt.games import definition_of
from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.evening import Evening
from acey_qt.model.game import AnyGame
from acey_qt.model.setup import setup_of
from acey_qt.model.steps import ONLOOKER
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.kit.text import LEFT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_fan, draw_felt_panel


class Logo(Canvas):
    """The program's name and picture, over a line of welcome."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 130, 58, fixed_height=True)

    def present(self, *, has_company: bool) -> None:
        text = tr("Everything is set. Just press Start game.")
        if has_company:
            text = tr("Gather your guests once. They stay for every game of the evening.")
        self.redraw("Acey", text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_felt_panel(painter, self.appearance, around(29, 29, 54, 54))
        draw_fan(painter, self.appearance, parse_cards("Ad Ah As"), QPointF(29, 28), 19)
        scheme = self.appearance.scheme
        width = area.width() - 70
        draw_title(painter, QRectF(68, 3, width, 32), "Acey", 26, scheme.text)
        text = self.accessibleDescription()
        text = text if text_width(text, 11) < width else tr("A card table")
        draw_text(painter, QRectF(68, 35, width, 20), text, 14, scheme.muted, LEFT, smallest=10)


class SavedGame(Canvas):
    """A summary of the unfinished game or the evening that can be continued."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 130, 58, fixed_height=True)
        self.progress = ""

    def present(self, game: AnyGame, date: float) -> None:
        self.progress = definition_of(game.rules).words({}).progress(game.view().seen_by(ONLOOKER))
        names = join_with_and(list(setup_of(game).shown_names.values()))
        details = "  ·  ".join([tr("Unfinished"), self.progress, day_and_time(date)])
        self.redraw(f"{tr(game.title)}: {names}", details)

    def present_evening(self, evening: Evening) -> None:
        details = "  ·  ".join([tr("Not settled yet"), day_and_time(evening.played)])
        self.redraw(bidi_isolated(evening.name), details)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        left = 86 if area.width() > 280 else 12
        if left > 12:
            draw_fan(painter, self.appearance, [None] * 3, QPointF(42, 28), 27)
        scheme = self.appearance.scheme
        line = QRectF(left, 9, area.width() - left - 4, 20)
        draw_title(painter, line, self.accessibleName(), 14, scheme.text)
        details = self.accessibleDescription()
        draw_text(painter, line.translated(0, 21), details, 13, scheme.muted, LEFT, smallest=11)


class ContinueOffer(QFrame):
    """Offers the later of the unfinished game and the evening that is not settled yet."""

    def __init__(self, navigator: Navigator, before_leaving: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._navigator, self._before_leaving = navigator, before_leaving
        self._evening: Evening | None = None
        self._act: Callable[[], None] = self._open_evening
        self._saved = SavedGame(navigator.services.appearance)
        self._continue = Button(tr("Continue"), self._go_on, "large")
        self._back = Button(tr("Back to the evening"), self._open_evening, "link")
        self.setLayout(row((self._saved, 1), self._back, self._continue, margin=(0, 0, 8, 0)))

    def refresh(self, evenings: list[Evening]) -> None:
        """Look for something to continue. `evenings` has the latest first."""
        services, latest = self._navigator.services, None
        hosted = services.evening.session
        self._evening = evening = (
            hosted.evening
            if hosted.is_open
            else next((each for each in evenings if not each.is_settled), None)
        )
        with suppress(StorageError):  # Starting a game will say what is wrong.
            latest = services.store.archive.latest_unfinished()
        if latest and evening and latest[2] < evening.played and evening.games[-1:] != latest[:1]:
            latest = None
        if latest:
            game_id, game, date = latest
            self._saved.present(game, date)
            self._act = partial(self._navigator.continue_game, game_id)
            name = tr("Continue {game}: {round}")
            name = name.format(game=tr(game.title), round=self._saved.progress)
            self._continue.setAccessibleName(name)
        elif evening:
            self._saved.present_evening(evening)
            self._act = self._open_evening
            name = tr("Continue the evening {name}").format(name=bidi_isolated(evening.name))
            self._continue.setAccessibleName(name)
        self._back.setVisible(bool(latest and evening))
        self.setVisible(bool(latest or evening))

    def _go_on(self) -> None:
        self._before_leaving()
        self._act()

    def _open_evening(self) -> None:
        self._before_leaving()
        services = self._navigator.services
        if services.evening.session.is_open:
            self._navigator.show_evening()
        elif self._evening:
            self._navigator.continue_evening(services.store.evenings.current(self._evening))
