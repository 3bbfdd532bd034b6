"""The cards on the poker table: a small hand at each seat, one large hand, and the board.

One seat's hand at a time is drawn large in the middle, in place of its small one. The board is the
face-up cards that all players share.
"""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from acey_qt.games.common.betting.model.events import Hand, face_up
from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.games.common.betting.ui.layout import middle_for
from acey_qt.i18n.translation import about_player, labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, making_cards
from acey_qt.model.steps import ViewT
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation
from acey_qt.widgets.table.captions import Caption
from acey_qt.widgets.table.card import CardWidget, card_spot
from acey_qt.widgets.table.table import Table

LARGE_PITCH = 126  # from the middle of one card to that of the next
_LARGE_WIDTH = 114
_BOARD_WIDTH, _BOARD_PITCH = 96, 106
_SMALL_WIDTH, _SMALL_PITCH = 58, 35
_FAN_PITCH, _FAN_DEGREES = 21, 7
_DEAL_MS = timing.QUICK_DEAL + 30


def in_order(cards: Sequence[Card]) -> list[Card]:
    """Sort matching cards first and then the higher ones, with the ace last in A-2-3-4-5."""
    copies = Counter(card.rank for card in cards)
    ace_is_low = {card.rank for card in cards} == {1, 2, 3, 4, 5}
    return sorted(
        cards, key=lambda c: (-copies[c.rank], -(c.rank if ace_is_low else c.high_rank), c.suit)
    )


class Hands:
    """The card widgets of a poker table, and the caption that names the large hand."""

    def __init__(self, table: Table[ViewT], variant: Variant) -> None:
        self._table, self._variant = table, variant
        middle, size = middle_for(variant), variant.hand_sizes[-1]
        self.small = {seat: self._row(size, _SMALL_WIDTH, 0, 0) for seat in table.seats}
        self.large = self._row(size, _LARGE_WIDTH, LARGE_PITCH, middle.hand_y)
        self.board = self._row(variant.board_size, _BOARD_WIDTH, _BOARD_PITCH, middle.board_y)
        self.holder: int | None = None  # the seat whose hand is the large one
        self._centres: dict[int, QPointF] = {}
        self._title = Caption(table, 500, 22)
        table.put_at(self._title, QPointF(0, middle.title_y))
        for seat in self.small:
            self.raise_plate(seat)

    def of(self, seat: int) -> list[CardWidget]:
        return self.large if seat == self.holder else self.small[seat]

    def place(self, seat: int, centre: QPointF) -> None:
        self._centres[seat] = centre
        self._arrange(seat, fanned=not self.small[seat][0].card)

    def show(
        self, hands: Sequence[Hand], board: Sequence[Card], holder: int | None, owner: str
    ) -> None:
        """Show exactly these cards. `owner` is the name to put before the large hand, if any."""
        self.holder = holder
        by_seat = dict(enumerate(hands, 1))
        for seat, row in self.small.items():
            hand = by_seat.get(seat, ())
            self._arrange(seat, fanned=not face_up(hand))
            self._lay(row, () if seat == holder else _as_shown(hand))
        self._lay(self.large, _as_shown(by_seat.get(holder or 0, ())))
        self._lay(self.board, board)
        self.name_large(owner)

    def name_large(self, owner: str = "") -> None:
        """Write the large hand's name over it, and outline the cards that make it."""
        cards = _cards_in(self.large)
        best = self._variant.best_cards(cards, _cards_in(self.board))
        if not best:
            whose = about_player(owner, tr("{name}’s cards"), tr("Your cards"))
            self._title.show_text(whose if owner and not self.large[0].isHidden() else "")
            return
        strength = self._variant.rank(best)
        title = hand_title(strength)
        self._title.show_text(labelled(owner, title) if owner else title, theme.FELT_GOLD)
        made = making_cards(best, strength) if strength.category > Category.HIGH_CARD else ()
        for widget in (*self.large, *self.board):
            widget.set_glow(theme.FELT_MUTED if widget.card in made else None)

    def light(self, winners: Sequence[int]) -> None:
        """Outline the winners' cards in gold, and shade the other hands."""
        for seat in self.small:
            for widget in self.of(seat):
                widget.shaded = seat not in winners
                widget.set_glow(theme.DARK.gold if seat in winners else None)

    def deal(self, hands: Sequence[Hand], holder: int | None) -> Animation:
        """Deal each seat the cards of its hand that are not on the table yet."""
        if self.large[0].isHidden():
            self.holder = holder
        for seat, hand in enumerate(hands, 1):
            if new := [widget for widget in self.of(seat)[: len(hand)] if widget.isHidden()]:
                self._arrange(seat, fanned=True)
                yield from self._table.deal(*new, ms=_DEAL_MS)
                self.raise_plate(seat)
        yield from self.turn_up(hands)
        self.name_large()

    def deal_board(self, board: Sequence[Card]) -> Animation:
        yield from self._table.deal(*(each for each in self.board[: len(board)] if each.isHidden()))
        yield from self._table.flip(zip(self.board, board, strict=False))

    def turn_up(self, hands: Sequence[Hand]) -> Animation:
        for seat, hand in enumerate(hands, 1):
            self._arrange(seat, fanned=not face_up(hand))
        yield from self._table.flip(
            pair
            for seat, hand in enumerate(hands, 1)
            for pair in zip(self.of(seat), in_order(face_up(hand)), strict=False)
        )

    def discard(self, seat: int) -> Animation:
        if seat == self.holder:
            self._title.show_text("")
        yield from self._table.sweep(self.of(seat))

    def discard_all(self) -> Animation:
        self._title.show_text("")
        small = (widget for row in self.small.values() for widget in row)
        yield from self._table.sweep([*small, *self.large, *self.board])

    def turn_down_large(self) -> None:
        for widget in self.large:
            widget.set_card(None)
        self._title.show_text("")

    def raise_plate(self, seat: int) -> None:
        """Put the seat's name plate back above its cards, as dealing puts new cards on top."""
        for widget in (*self.small[seat], self._table.seats[seat]):
            widget.raise_()

    def _lay(self, row: Sequence[CardWidget], cards: Hand | Sequence[Card]) -> None:
        for widget, card in zip(row, cards, strict=False):
            self._table.lay(widget, card)
        for widget in row[len(cards) :]:
            widget.hide()
            widget.set_card(None)

    def _arrange(self, seat: int, *, fanned: bool) -> None:
        """Hold face-down cards in a fan, and spread face-up ones so that each can be read."""
        row = self.small[seat]
        for index, widget in enumerate(row):
            offset = index - (len(row) - 1) / 2
            if fanned:
                centre = self._centres[seat] + QPointF(_FAN_PITCH * offset, 6 + 1.5 * offset**2)
            else:
                centre = self._centres[seat] + QPointF(_SMALL_PITCH * offset, 0)
            home = card_spot(centre.x(), centre.y(), _SMALL_WIDTH)
            if home != widget.home:
                widget.home, widget.tilt = home, _FAN_DEGREES * offset if fanned else None
                self._table.put(widget, home)

    def _row(self, count: int, width: float, pitch: float, y: float) -> list[CardWidget]:
        steps = (index - (count - 1) / 2 for index in range(count))
        return [CardWidget(self._table, card_spot(pitch * step, y, width)) for step in steps]


def _as_shown(hand: Hand) -> Hand:
    """Return a face-up hand sorted for display, and a face-down one unchanged."""
    return tuple(in_order(face_up(hand))) or hand


def _cards_in(row: Sequence[CardWidget]) -> list[Card]:
    return [widget.card for widget in row if widget.card and not widget.isHidden()]
