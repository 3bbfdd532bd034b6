"""The cards on the poker table: a small hand at each seat, and one large hand in the middle."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF

from acey_qt.games.draw_poker.model.events import Drew, Hand, face_up
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.translation import about_player, labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.cards import Card
from acey_qt.model.hands import PLACES, Category, making_cards, rank_hand
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.captions import Caption, PlaceKeys
from acey_qt.widgets.table.card import CardWidget, card_spot
from acey_qt.widgets.table.table import Table

_LARGE_WIDTH, _LARGE_PITCH, _LARGE_Y = 114, 126, 142
_SMALL_WIDTH, _SMALL_PITCH = 58, 35
_FAN_PITCH, _FAN_DEGREES = 21, 7


def in_order(cards: Sequence[Card]) -> list[Card]:
    """Sets first and then the higher cards, with the ace last in A-2-3-4-5."""
    copies = Counter(card.rank for card in cards)
    ace_is_low = {card.rank for card in cards} == {1, 2, 3, 4, 5}
    return sorted(
        cards, key=lambda c: (-copies[c.rank], -(c.rank if ace_is_low else c.high_rank), c.suit)
    )


class Hands:
    def __init__(self, table: Table[DrawPokerView]) -> None:
        self._table = table
        self.small = {seat: self._row(_SMALL_WIDTH, 0, 0) for seat in table.seats}
        self.large = self._row(_LARGE_WIDTH, _LARGE_PITCH, _LARGE_Y)
        self._centres: dict[int, QPointF] = {}
        self._fanned: dict[int, bool | None] = {}
        self.holder: int | None = None  # the seat whose hand is the large one
        self._title, self.keys = Caption(table, 500, 22), PlaceKeys(table, _LARGE_PITCH)
        table.put_at(self._title, QPointF(0, 38))
        table.put_at(self.keys, QPointF(0, _LARGE_Y + 96))
        self.keys.hide()
        for seat in self.small:
            self._raise_plate(seat)

    def of(self, seat: int) -> list[CardWidget]:
        return self.large if seat == self.holder else self.small[seat]

    def place(self, seat: int, centre: QPointF) -> None:
        self._centres[seat], self._fanned[seat] = centre, None
        self._arrange(seat, fanned=not self.small[seat][0].card)

    def show(self, hands: Sequence[Hand], holder: int | None, owner: str = "") -> None:
        """`owner` names the holder, where that is not the one person who is always there."""
        self.holder = holder
        for seat, hand in enumerate(hands, 1):
            self._arrange(seat, fanned=not face_up(hand))
        shown = {id(self.of(seat)): hand for seat, hand in enumerate(hands, 1)}
        for row in (*self.small.values(), self.large):
            hand = shown.get(id(row), ())
            for widget, card in zip_longest(row, in_order(face_up(hand))):
                if hand:
                    self._table.lay(widget, card)
                else:
                    widget.hide()
                    widget.set_card(None)
        self.name_large(owner)

    def name_large(self, owner: str = "") -> None:
        cards = [widget.card for widget in self.large if widget.card and not widget.isHidden()]
        if not cards:
            held = owner and not self.large[0].isHidden()
            self._title.show_text(
                about_player(owner, tr("{name}’s cards"), tr("Your cards")) if held else ""
            )
            return
        strength = rank_hand(cards)
        title = hand_title(strength)
        self._title.show_text(labelled(owner, title) if owner else title, theme.FELT_GOLD)
        made = making_cards(cards) if strength.category > Category.HIGH_CARD else ()
        for widget in self.large:
            widget.set_glow(theme.FELT_MUTED if widget.card in made else None)

    def light(self, winners: Sequence[int]) -> None:
        for seat in self.small:
            for widget in self.of(seat):
                widget.shaded = seat not in winners
                widget.set_glow(theme.DARK.gold if seat in winners else None)

    def deal(self, hands: Sequence[Hand], holder: int | None) -> Animation:
        self.holder = holder
        for seat, hand in enumerate(hands, 1):
            if hand:
                self._arrange(seat, fanned=True)
                yield from self._table.deal(*self.of(seat), ms=timing.QUICK_DEAL + 30)
                self._raise_plate(seat)
        yield from self.turn_up(hands)
        self.name_large()

    def turn_up(self, hands: Sequence[Hand]) -> Animation:
        for seat, hand in enumerate(hands, 1):
            self._arrange(seat, fanned=not face_up(hand))
        yield from self._table.flip(
            pair
            for seat, hand in enumerate(hands, 1)
            for pair in zip(self.of(seat), in_order(face_up(hand)), strict=False)
        )

    def swap(self, draw: Drew) -> Animation:
        """New cards turn up only in a hand that is face up already."""
        row = self.of(draw.seat)
        known = [widget for widget in row if widget.card and widget.card in draw.old]
        widgets = known or row[len(row) - draw.count :]
        yield from self._table.sweep(widgets)
        if widgets:
            yield from self._table.deal(*widgets)
            self._raise_plate(draw.seat)
        yield from self._table.flip(zip(known, draw.new, strict=False))
        if known:
            yield AnimationStep(timing.GLANCE)
            for widget, card in zip(row, in_order([w.card for w in row if w.card]), strict=True):
                self._table.lay(widget, card)

    def discard(self, *seats: int) -> Animation:
        if self.holder in seats:
            self._title.show_text("")
        yield from self._table.sweep(widget for seat in seats for widget in self.of(seat))

    def turn_down_large(self) -> None:
        for widget in self.large:
            widget.set_card(None)
        self._title.show_text("")

    def _arrange(self, seat: int, *, fanned: bool) -> None:
        """Face down they are held in a fan; face up they are spread, so that each can be read."""
        if self._fanned.get(seat) == fanned:
            return
        self._fanned[seat] = fanned
        for step, widget in enumerate(self.small[seat], -2):
            fan, spread = (
                QPointF(_FAN_PITCH * step, 6 + 1.5 * step**2),
                QPointF(_SMALL_PITCH * step, 0),
            )
            centre = self._centres[seat] + (fan if fanned else spread)
            widget.home = card_spot(centre.x(), centre.y(), _SMALL_WIDTH)
            widget.tilt = _FAN_DEGREES * step if fanned else None
            self._table.put(widget, widget.home)

    def _row(self, width: float, pitch: float, y: float) -> list[CardWidget]:
        return [CardWidget(self._table, card_spot(pitch * (n - 3), y, width)) for n in PLACES]

    def _raise_plate(self, seat: int) -> None:
        """Dealing leaves the new cards on top, and out of their order."""
        for widget in (*self.small[seat], self._table.seats[seat], self.keys):
            widget.raise_()
