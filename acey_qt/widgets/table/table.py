"""The base of every game's table, with the movements that its animations are made of.

Widgets are placed in the table's own units, with the origin at its centre, and scaled to fit.
"""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin
from typing import Generic, Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.player import Player
from acey_qt.model.steps import Event, ViewT
from acey_qt.widgets.kit.painting import around, moved, painting
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table import television, timing
from acey_qt.widgets.table.animator import (
    Animation,
    AnimationStep,
    FrameCallback,
    between,
    eased,
    together,
)
from acey_qt.widgets.table.captions import Banner, Prompt
from acey_qt.widgets.table.card import CardWidget, card_spot
from acey_qt.widgets.table.chips import MovingChips
from acey_qt.widgets.table.confetti import Confetti
from acey_qt.widgets.table.felt import draw_full_table, draw_table
from acey_qt.widgets.table.item import TABLE_NAME, TableItem, TableSurface
from acey_qt.widgets.table.pile import DECK_CARD_WIDTH, DeckPile
from acey_qt.widgets.table.seat import Seat, seat_centres

# In its own units, the table's size is between these two, according to the window's shape.
_SMALLEST = QSizeF(1160, 744)
_LARGEST = QSizeF(1360, 800)
_TELEVISION_PROMPT = 1.3  # The text of the prompt is this much larger on a television.


class Tell(Protocol):
    """Puts an event's sentences in the log: the next `count` of them, or all that are left."""

    def __call__(self, count: int | None = None) -> None: ...


class Table(TableSurface, Generic[ViewT]):
    """Shows views and animates events. It never reads the live game, which is ahead of it."""

    thinking_ms = timing.THINK  # A computer player waits this long before it moves.

    def __init__(
        self,
        appearance: Appearance,
        players: Sequence[Player],
        deck_at: QPointF,
        prompt_at: QRectF,
        *,
        is_television: bool = False,
    ) -> None:
        super().__init__(appearance)
        self.setAccessibleName(tr("Table"))
        self.setObjectName(TABLE_NAME)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._spots: dict[QWidget, QRectF] = {}
        self._scale = 1.0
        self.is_television = is_television
        self._size = television.SMALLEST if is_television else _SMALLEST
        self._edges = self._size  # This is the whole widget, in the table's units.
        self._pinned: dict[TableItem, tuple[int, int]] = {}
        self._left_half = QPixmap()
        self._left_half_for: object = None

        self.prompt = Prompt(self, prompt_at.width(), prompt_at.height())
        self.put_prompt(prompt_at)
        self.seats = {player.number: Seat(self, player, is_television) for player in players}
        self.on_felt = list(self.seats)
        self.deck = DeckPile(self)
        self.put_at(self.deck, deck_at)
        self._deck_spot = card_spot(deck_at.x(), deck_at.y(), DECK_CARD_WIDTH)
        self._shuffled_cards = [CardWidget(self, self._deck_spot) for _ in range(4)]
        self._banner = Banner(self)
        self.confetti = Confetti(self)
        self.put(self.confetti, around(0, -40, 560, 400))
        # A subclass's override is bypassed, because the subclass has not made its widgets yet.
        Table.seat_players(self, *self.ring)

    # What each game provides

    def show_view(self, view: ViewT) -> None:
        """Show exactly this view, whatever was shown before."""
        raise NotImplementedError

    def show_opening(self, view: ViewT) -> None:
        """Show the table as it is just before the first step, which leads to `view`."""
        self.show_view(view)
        self.deck.set_count(len(ALL_CARDS))

    def perform(self, event: Event, tell: Tell) -> Animation:
        """Animate the event, calling `tell` at the moment its outcome shows."""
        raise NotImplementedError

    def pause_between(self, done: Event, coming: Event) -> Animation:
        """Wait between two events of one step."""
        yield from ()

    def news(self, view: ViewT, sentence: str) -> str:
        """Return what the prompt says about the step that led to `view`."""
        return sentence

    def show_outcome(self, event: Event | None) -> None:
        """Show the result of the last move, for anyone who missed its animation."""

    def set_coaching(self, on: bool) -> None:
        """Show or hide whatever the coach puts on the felt."""

    # Placing

    def put(self, widget: QWidget, spot: QRectF) -> None:
        self._spots[widget] = spot
        corner = QPointF(self.width(), self.height()) / 2 + spot.topLeft() * self._scale
        size = (spot.size() * self._scale).toSize()
        widget.setGeometry(round(corner.x()), round(corner.y()), size.width(), size.height())
        if isinstance(widget, CardWidget):
            widget.rest_width = max(1, round(widget.home.width() * self._scale))

    def put_at(self, item: TableItem, centre: QPointF, scale: float = 1) -> None:
        size = item.area.size() * scale
        self.put(item, around(centre.x(), centre.y(), size.width(), size.height()))

    def put_filling(self, item: TableItem, spot: QRectF, scale: float = 1) -> None:
        """Place an item that has no size of its own, and draws itself to fill this rectangle."""
        item.area = QRectF(QPointF(), spot.size() / scale)
        self.put(item, spot)

    def put_prompt(self, spot: QRectF) -> None:
        self.put_filling(self.prompt, spot, _TELEVISION_PROMPT if self.is_television else 1)

    def pin(self, item: TableItem, x_sign: int, y_sign: int) -> None:
        """Keep an item in the corner of a television whose x and y have these signs."""
        self._pinned[item] = x_sign, y_sign
        scale = television.panel_scale(self.appearance.preferences.text_size)
        room = (self._edges - item.area.size() * scale) / 2
        x, y = room.width() - television.INSET, room.height() - television.INSET
        self.put_at(item, QPointF(x_sign * x, y_sign * y), scale)

    @property
    def seat_scale(self) -> float:
        text_size = self.appearance.preferences.text_size
        return television.seat_scale(text_size) if self.is_television else 1

    def television_places(self, count: int) -> list[television.Place]:
        return television.places(count, self._size, self.seat_scale)

    @property
    def ring(self) -> tuple[float, float]:
        """Return half the width and half the height of the oval that the seats lie on."""
        return self._size.width() / 2 - 112, self._size.height() / 2 - 49

    def spot(self, widget: QWidget) -> QRectF:
        return self._spots[widget]

    def lay(self, widget: CardWidget, card: Card | None) -> None:
        """Show a card at its usual place, without animation."""
        widget.set_card(card)
        if self._spots.get(widget) != widget.home:
            self.put(widget, widget.home)
        widget.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        """Place everything for the present size of the table and of the text."""
        smallest, largest = (
            (television.SMALLEST, television.LARGEST)
            if self.is_television
            else (_SMALLEST, _LARGEST)
        )
        available = QSizeF(self.size()).expandedTo(QSizeF(1, 1))
        self._scale = min(
            available.width() / smallest.width(), available.height() / smallest.height()
        )
        self._edges = available / self._scale
        self._size = self._edges.boundedTo(largest)
        for item, corner in self._pinned.items():
            self.pin(item, *corner)
        for widget, spot in self._spots.items():
            self.put(widget, spot)
        self.seat_players(*self.ring)

    def paintEvent(self, event: QPaintEvent) -> None:
        conditions = (
            self.size(),
            self.devicePixelRatioF(),
            self.appearance.preferences.felt,
            self.appearance.scheme,
        )
        if conditions != self._left_half_for:
            self._left_half_for = conditions
            self._left_half = self._draw_left_half()
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._left_half)
        painter.translate(self.width(), 0)
        painter.scale(-1, 1)
        painter.drawPixmap(0, 0, self._left_half)

    def _draw_left_half(self) -> QPixmap:
        """Return half of the bare table. It is symmetric, so a whole one would waste memory."""
        ratio = self.devicePixelRatioF()
        # The halves overlap, so that no rounding leaves a gap between them.
        picture = QPixmap(QSize(self.width() // 2 + 2, self.height()) * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(self.appearance.scheme.window))  # An opaque picture is quick to show.
        middle = (self.width() / 2, self.height() / 2)
        with painting(picture) as painter, moved(painter, *middle, self._scale):
            if self.is_television:
                screen = around(0, 0, self._edges.width(), self._edges.height())
                draw_full_table(painter, self.appearance, screen)
            else:
                rim = around(0, -4, self._size.width() - 70, self._size.height() - 70)
                draw_table(painter, self.appearance, rim)
        return picture

    def seat_players(self, half_width: float, half_height: float) -> None:
        """Put the seats on a ring of this size. It changes with the window's shape."""
        if self.is_television:
            centres = [place.centre for place in self.television_places(len(self.on_felt))]
        else:
            centres = seat_centres(len(self.on_felt), half_width, half_height)
        for seat, centre in zip(self.on_felt, centres, strict=True):
            self.put_at(self.seats[seat], centre, self.seat_scale)

    def show_seats(self, active: Sequence[bool], most: int) -> None:
        """Show the seats taken so far. Players who have left are shown while there is space."""
        gone = [seat for seat, present in enumerate(active, 1) if not present]
        cleared = gone[: max(0, len(active) - most)]
        shown = [seat for seat in range(1, len(active) + 1) if seat not in cleared]
        if shown != self.on_felt:
            self.on_felt = shown
            self.seat_players(*self.ring)
        for seat, widget in self.seats.items():
            widget.setVisible(seat in shown)

    # Moving

    def glide(self, widget: QWidget, end: QRectF) -> FrameCallback:
        """Return a callback that moves a widget from where it is to `end`."""
        start = self.spot(widget)

        def tick(progress: float) -> None:
            remaining = 1 - eased(progress)
            corner = end.topLeft() + (start.topLeft() - end.topLeft()) * remaining
            self.put(widget, QRectF(corner, end.size() + (start.size() - end.size()) * remaining))

        return tick

    def fly(
        self, chips: MovingChips, amount: int, start: QPointF, end: QPointF, *, stay: bool = False
    ) -> FrameCallback:
        """Return a callback that moves chips, and hides them at the end unless they `stay`."""
        chips.set_amount(amount)

        def tick(progress: float) -> None:
            self.put_at(chips, start + (end - start) * eased(progress))
            chips.setVisible(progress < 1 or stay)

        return tick

    def deal(self, *widgets: CardWidget, ms: int = timing.DEAL) -> Animation:
        """Move cards from the deck to their places, face down."""
        for widget in widgets:
            widget.set_card(None)
            self.put(widget, self._deck_spot)
            widget.show()
            widget.raise_()
        self.deck.set_count(self.deck.count - len(widgets))
        yield together(ms, *(self.glide(widget, widget.home) for widget in widgets), sound="deal")

    def flip(self, turns: Iterable[tuple[CardWidget, Card | None]]) -> Animation:
        changing = [(widget, card) for widget, card in turns if widget.card != card]

        def tick(progress: float) -> None:
            if progress < 0.5:
                # The faces are rendered a few at a time beforehand, or a showdown would stutter.
                for widget, card in changing[: int(2.5 * progress * len(changing))]:
                    widget.picture_of(card)
            for widget, card in changing:
                if progress >= 0.5 and widget.card != card:
                    widget.set_card(card)
                widget.width_fraction = abs(cos(pi * progress))
                widget.update()

        if changing:
            yield AnimationStep(timing.FLIP, tick, "flip")

    def sweep(self, widgets: Iterable[CardWidget]) -> Animation:
        """Slide cards aside and fade them out."""
        leaving = [widget for widget in widgets if not widget.isHidden()]

        def fade(progress: float) -> None:
            for widget in leaving:
                widget.opacity = 1 - progress
                widget.setVisible(progress < 1)
                widget.update()

        if leaving:
            glides = [self.glide(card, self.spot(card).translated(70, 0)) for card in leaving]
            yield together(timing.SWEEP, fade, *glides)

    def shuffle(self, count: int) -> Animation:
        start = self.deck.count

        def tick(progress: float) -> None:
            self.deck.set_count(round(between(start, count, progress)))
            for index, card in enumerate(self._shuffled_cards):
                swing = sin(progress * pi * 3) * (index - 1.5) * 26
                self.put(card, self._deck_spot.translated(swing, -abs(swing) / 3))
                card.setVisible(progress < 1)

        yield AnimationStep(timing.SHUFFLE, tick, "shuffle")

    def banner(self, words: str, at: QPointF, colour: str = theme.DARK.gold) -> FrameCallback:
        """Return a callback that raises a banner into place, and hides it at the end."""
        self._banner.show_text(words, colour)
        self._banner.raise_()

        def tick(progress: float) -> None:
            self.put_at(self._banner, at + QPointF(0, 24 * (1 - eased(min(1, progress * 5)))))
            self._banner.setVisible(progress < 1)

        return tick
