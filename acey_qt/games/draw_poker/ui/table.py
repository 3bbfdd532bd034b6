"""How the draw looks on the poker table."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from acey_qt.games.common.betting import seat_status
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.ui.table import BettingTable
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.common.five_card.place_keys import PlaceKeys
from acey_qt.games.draw_poker.model.events import Drew
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.words import DrawPokerWords, drawn_words
from acey_qt.i18n.translation import tr
from acey_qt.model.hands import in_order
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Event
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import draw_text, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.item import TableItem, TableSurface
from acey_qt.widgets.table.table import Tell


class DrawCount(TableItem):
    """A label near a seat's cards that says how many it drew."""

    def __init__(self, table: TableSurface, name: str) -> None:
        super().__init__(table, 104, 28)
        self._name, self._words = name, ""
        self.hide()

    def set_count(self, count: int | None) -> None:
        self._words = drawn_words(count or 0)
        self.redraw(tr("Draw of {name}: {count}").format(name=self._name, count=self._words))
        self.setVisible(count is not None)

    def draw(self, painter: QPainter) -> None:
        pill = around(52, 14, min(102, text_width(self._words, 16, True) + 22), 26)
        draw_box(painter, pill, 13, theme.SEAT_BACKGROUND, theme.DARK.line, 1.2)
        draw_text(
            painter, pill.adjusted(6, 0, -6, 0), self._words, 16, theme.DARK.notice, bold=True
        )


class DrawPokerTable(BettingTable[DrawPokerView]):
    def __init__(self, context: TableContext, setup: Setup[PokerRules]) -> None:
        super().__init__(context, setup.players, DrawPokerWords(setup.shown_names))
        self._counts = {seat: DrawCount(self, name) for seat, name in setup.shown_names.items()}
        hand = self._middle.hand
        self._keys = PlaceKeys(self, hand.pitch)  # This shows the keys 1 to 5 under the hand.
        self.put_at(self._keys, hand.centre + QPointF(0, 98))
        self._keys.hide()
        self.seat_players(*self.ring)

    def seat_players(self, half_width: float, half_height: float) -> None:
        super().seat_players(half_width, half_height)
        for seat, count in self._counts.items():
            self.put_at(count, self._layouts[seat].note)

    def show_view(self, view: DrawPokerView) -> None:
        super().show_view(view)
        choosing = view.stage == "draw" and bool(view.hand) and self.hands.holder == view.turn
        if choosing and self._keys.isHidden():
            self._keys.raise_()
        self._keys.setVisible(choosing)
        for seat, count in self._counts.items():
            held = view.hand_of(seat) and not view.awards
            count.set_count(view.drawn_by(seat) if held else None)

    def perform(self, event: Event, tell: Tell) -> Animation:
        self._keys.hide()
        match event:
            case Drew():
                return self._draw(event, tell)
            case Reshuffled():  # It comes in the middle of a draw, so the hand stays uncovered.
                tell()
                return iter(())
            case events.Shown() | events.PotWon():
                for count in self._counts.values():
                    count.hide()
            case events.Moved(events.PlayedMove(seat, kind="fold")):
                self._counts[seat].hide()
        return super().perform(event, tell)

    def _draw(self, event: Drew, tell: Tell) -> Animation:
        self._update_seat(event.seat, seat_status.NO_STATUS)
        yield from self._swap(event)
        self.hands.name_large()
        self._counts[event.seat].set_count(event.count)
        tell()
        # At a shared screen, let the player see the new cards before the hand is covered.
        if self.is_shared and self._uncovered and event.count:
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)
        else:
            yield AnimationStep(timing.GLANCE // 2)
        self._cover()

    def _swap(self, event: Drew) -> Animation:
        """Replace the cards. The new ones turn up only in a hand that is face up already."""
        row = self.hands.of(event.seat)
        face_up = [widget for widget in row if widget.card and widget.card in event.old]
        widgets = face_up or row[len(row) - event.count :]
        yield from self.sweep(widgets)
        if widgets:
            yield from self.deal(*widgets)
            self.hands.raise_plate(event.seat)
        yield from self.flip(zip(face_up, event.new, strict=False))
        if face_up:  # Sort the hand again, after a pause.
            yield AnimationStep(timing.GLANCE)
            for widget, card in zip(row, in_order([w.card for w in row if w.card]), strict=True):
                self.lay(widget, card)
