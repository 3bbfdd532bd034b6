"""The cards on the poker table: a hand for each seat, one large hand, and the board.

While a hand is played, one seat's cards at a time are drawn large in the middle, in place of those
at its seat. In a showdown, the seats' own cards move to the middle instead.
"""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF

from acey_qt.games.common.betting.model.events import Hand, face_up
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.ui.felt import EmptyPlace
from acey_qt.games.common.betting.ui.layout import MiddleLayout, Row, SeatLayout
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.i18n.translation import about_player, labelled, tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, in_order, making_cards
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, together
from acey_qt.widgets.table.captions import Caption
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.table import Table

_DEAL_MS = timing.QUICK_DEAL + 30
_MOVE_MS = 340  # to move hands between their seats and the middle


def cards_in(row: Sequence[CardWidget]) -> list[Card]:
    """Return the cards that these widgets show face up."""
    return [widget.card for widget in row if widget.card and not widget.isHidden()]


class Hands:
    """The card widgets of a poker table, and the caption that names the large hand."""

    def __init__(
        self, table: Table[BettingViewT], words: BettingWords[BettingViewT], middle: MiddleLayout
    ) -> None:
        self._table, self._variant, self._hand_name = table, words.variant, words.hand_name
        size = self._variant.hand_sizes[-1]
        streets = [each for each in self._variant.streets for _ in range(each.board_cards)]
        self._empty_places = [EmptyPlace(table, each.title and tr(each.title)) for each in streets]
        self.own = {seat: self._widgets(middle.hand, size) for seat in table.seats}
        self.large = self._widgets(middle.hand, size)
        self.board = self._widgets(middle.board, len(streets))
        for place, widget in zip(self._empty_places, self.board, strict=True):
            table.put(place, widget.home)
        self.holder: int | None = None  # the seat whose hand is the large one
        self._layouts: dict[int, SeatLayout] = {}
        self._in_middle: Mapping[int, Row] = {}
        self._rows: dict[int, Row] = {}  # where each seat's own cards belong now
        self._title = Caption(table, 500, 22)
        table.put_at(self._title, QPointF(0, middle.title_y))
        for seat in self.own:
            self.raise_plate(seat)

    @property
    def seats(self) -> list[int]:
        """The seats that hold cards, from the left of the table to its right."""
        holding = (seat for seat in self.own if not self.of(seat)[0].isHidden())
        return sorted(holding, key=lambda seat: self._layouts[seat].plate.x())

    def of(self, seat: int) -> list[CardWidget]:
        return self.large if seat == self.holder else self.own[seat]

    def place(self, seat: int, places: SeatLayout) -> None:
        self._layouts[seat] = places
        self._arrange(seat)

    def show(self, hands: Sequence[Hand], board: Sequence[Card], holder: int | None) -> None:
        """Show exactly these cards. `set_middle` must follow, to put them in their places."""
        self.holder = holder
        by_seat = dict(enumerate(hands, 1))
        for seat, row in self.own.items():
            _lay(row, () if seat == holder else _as_shown(by_seat.get(seat, ())))
        _lay(self.large, _as_shown(by_seat.get(holder or 0, ())))
        _lay(self.board, board)
        for widget in (*self.large, *self.board):
            self._put_home(widget)
        self._show_empty_places()

    def set_middle(self, rows: Mapping[int, Row]) -> None:
        """Put these seats' cards in these rows, and all others at their seats."""
        self._in_middle = rows
        for seat in self.own:
            self._arrange(seat)

    def move_to_middle(self, rows: Mapping[int, Row]) -> Animation:
        """Animate `set_middle`. The large hand becomes its seat's own cards first."""
        if self.holder:
            for large, own in zip(self.large, self.own[self.holder], strict=True):
                own.set_card(large.card)
                self._table.put(own, large.home)
                own.setVisible(not large.isHidden())
            _lay(self.large, ())
            self.holder = None
        self._title.show_text("")
        self._in_middle = rows
        glides = []
        for seat in self.seats:
            self._set_homes(seat)
            moving = (each for each in self.own[seat] if self._table.spot(each) != each.home)
            glides += [self._table.glide(widget, widget.home) for widget in moving]
        if glides:
            yield together(_MOVE_MS, *glides, sound="deal")

    def name_large(self, owner: str = "") -> None:
        """Write the large hand's name over it, after that of any `owner`, and outline its cards."""
        cards, board = cards_in(self.large), cards_in(self.board)
        if title := self._hand_name(cards, board):
            self._title.show_text(labelled(owner, title) if owner else title, theme.FELT_GOLD)
        else:
            whose = about_player(owner, tr("{name}’s cards"), tr("Your cards"))
            self._title.show_text(whose if owner and not self.large[0].isHidden() else "")
        made: Collection[Card] = ()
        if best := self._variant.best_cards(cards, board):
            strength = self._variant.rank(best)
            made = making_cards(best, strength) if strength.category > Category.HIGH_CARD else ()
        for widget in (*self.large, *self.board):
            widget.set_light(theme.FELT_GOLD if widget.card in made else None)

    def deal(self, hands: Sequence[Hand], holder: int | None) -> Animation:
        """Deal each seat the cards of its hand that are not on the table yet."""
        if self.large[0].isHidden():
            self.holder = holder
        for seat, hand in enumerate(hands, 1):
            if new := [widget for widget in self.of(seat)[: len(hand)] if widget.isHidden()]:
                self._set_homes(seat, is_face_up=any(hand))
                yield from self._table.deal(*new, ms=_DEAL_MS)
                self.raise_plate(seat)
        yield from self.turn_up(dict(enumerate(hands, 1)))
        self.name_large()

    def deal_board(self, board: Sequence[Card]) -> Animation:
        yield from self._table.deal(*(each for each in self.board[: len(board)] if each.isHidden()))
        self._show_empty_places()
        yield from self._table.flip(zip(self.board, board, strict=False))

    def turn_up(self, hands: Mapping[int, Hand]) -> Animation:
        yield from self._table.flip(
            pair
            for seat, hand in hands.items()
            for pair in zip(self.of(seat), in_order(face_up(hand)), strict=False)
        )

    def discard(self, seat: int) -> Animation:
        row = self.of(seat)
        if seat == self.holder:
            self._title.show_text("")
            for widget in self.board:
                widget.set_light(None)
        yield from self._table.sweep(row)

    def discard_all(self) -> Animation:
        self._title.show_text("")
        self._in_middle = {}
        own = (widget for row in self.own.values() for widget in row)
        yield from self._table.sweep([*own, *self.large, *self.board])
        self._show_empty_places()

    def turn_down_large(self) -> None:
        for widget in self.large:
            widget.set_card(None)
        self.name_large()

    def raise_plate(self, seat: int) -> None:
        """Put the seat's name plate back above its cards, as dealing puts new cards on top."""
        for widget in (*self.own[seat], self._table.seats[seat]):
            widget.raise_()

    def _show_empty_places(self) -> None:
        for place, widget in zip(self._empty_places, self.board, strict=True):
            place.setVisible(widget.isHidden())

    def _arrange(self, seat: int) -> None:
        self._set_homes(seat)
        for widget in self.own[seat]:
            self._put_home(widget)

    def _set_homes(self, seat: int, *, is_face_up: bool = False) -> None:
        """Choose the places of a seat's cards. At the seat, they are a fan while face down."""
        widgets, places = self.own[seat], self._layouts[seat]
        at_seat = places.face_up if is_face_up or cards_in(widgets) else places.face_down
        if (row := self._in_middle.get(seat, at_seat)) is not self._rows.get(seat):
            self._rows[seat] = row
            for widget, (home, tilt) in zip(widgets, row.spots(len(widgets)), strict=True):
                widget.home, widget.tilt = home, tilt
            if self._table.is_television:  # Face-up cards may lie on the plate there.
                for top in widgets if row is places.face_up else [self._table.seats[seat]]:
                    top.raise_()

    def _put_home(self, widget: CardWidget) -> None:
        if self._table.spot(widget) != widget.home:
            self._table.put(widget, widget.home)

    def _widgets(self, row: Row, count: int) -> list[CardWidget]:
        widgets = [CardWidget(self._table, home) for home, _ in row.spots(count)]
        for widget in widgets:
            self._table.put(widget, widget.home)
        return widgets


def _lay(row: Sequence[CardWidget], cards: Hand | Sequence[Card]) -> None:
    """Show these cards and hide the rest. A card that stays keeps its light, to save painting."""
    for index, widget in enumerate(row):
        is_held = index < len(cards)
        card = cards[index] if is_held else None
        if widget.card != card or widget.isHidden() == is_held:
            widget.set_card(card)
            widget.setVisible(is_held)


def _as_shown(hand: Hand) -> Hand:
    """Return a face-up hand sorted for display, and a face-down one unchanged."""
    return tuple(in_order(face_up(hand))) or hand
