"""The five-card duel's table and its animations."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF

from acey_qt.games.common.five_card.place_keys import PlaceKeys
from acey_qt.games.duel.model import events
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.seat_status import status_in
from acey_qt.games.duel.words import hand_verdict, wins_text
from acey_qt.model.card_names import hand_title
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.hands import HAND_SIZE, PLACES, rank_hand
from acey_qt.model.player import Player
from acey_qt.model.steps import Event, GameEnded
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep, together
from acey_qt.widgets.table.captions import Caption
from acey_qt.widgets.table.card import CardWidget, card_spot
from acey_qt.widgets.table.seat import SeatState
from acey_qt.widgets.table.table import Table

# Positions are measured from the middle of the table. The pitch is the distance between the
# centres of neighbouring cards.
_CARD_WIDTH, _CARD_PITCH, _HAND_Y = 112, 128, 186
_TELEVISION_PITCH = 112  # The upper hand must fit between the panels in the corners.
_SIDES = {1: 1, 2: -1}  # This is the sign of each hand's y, so seat 1 is below the middle.


class DuelTable(Table[DuelView]):
    """A table with two hands of five cards that face each other, each with its title."""

    def __init__(
        self, appearance: Appearance, players: Sequence[Player], *, is_television: bool = False
    ) -> None:
        # The point is where the deck lies, and the rectangle is where the prompt is shown.
        deck_at = QPointF(470 if is_television else -425, -4)
        super().__init__(
            appearance, players, deck_at, around(0, -4, 680, 80), is_television=is_television
        )
        pitch = _TELEVISION_PITCH if is_television else _CARD_PITCH
        width = _CARD_WIDTH * pitch / _CARD_PITCH
        xs = [pitch * (place - 3) for place in PLACES]  # Place 3 is the middle card.
        self.hands = {
            seat: [CardWidget(self, card_spot(x, side * _HAND_Y - 4, width)) for x in xs]
            for seat, side in _SIDES.items()
        }
        self.titles = {seat: Caption(self, 560, 20) for seat in _SIDES}
        for seat, side in _SIDES.items():
            self.put_at(
                self.titles[seat],
                QPointF(0, side * (66 if is_television else 60) - 4),
                1.4 if is_television else 1,
            )
        # These are the labels that show which key picks each card.
        self._place_keys = PlaceKeys(self, _CARD_PITCH)

    def seat_players(self, half_width: float, half_height: float) -> None:
        if not self.is_television:
            super().seat_players(half_width, half_height)
            return
        for seat, side in _SIDES.items():
            self.put_at(self.seats[seat], QPointF(-450, side * 130), self.seat_scale * 1.15)

    def news(self, view: DuelView, sentence: str) -> str:
        if view.result:
            return hand_verdict(view.result, {n: seat.name for n, seat in self.seats.items()})
        return "" if view.stage == "start" else sentence

    def show_view(self, view: DuelView) -> None:
        self.deck.set_count(view.deck)
        for seat, hand in enumerate(view.hands, 1):
            for widget, card in zip_longest(self.hands[seat], hand or ()):
                self.lay(widget, card)
            self._update_title(seat)
            wins, status = view.wins[seat - 1], status_in(view, seat)
            state = SeatState(wins_text(wins), *status, seat == view.turn, points=wins)
            self.seats[seat].set_state(state)
        self._place_keys.setVisible(view.choosing and not self.is_television)
        self.put_at(self._place_keys, QPointF(0, _SIDES[view.turn or 1] * 89 - 4))
        if view.result:
            for widget, spot in self._highlight_result(view.result):
                self.put(widget, spot)

    def perform(self, event: Event, tell: Callable[[], None]) -> Animation:
        match event:
            case events.DuelHandBegan():
                tell()
                yield from self._collect_cards()
            case events.HandsDealt():
                tell()
                for widget in self._all_cards():
                    widget.hide()
                for widget in self._all_cards():
                    yield from self.deal(widget, ms=timing.QUICK_DEAL)
            case events.Revealed(seat, _, cards):
                yield from self._flip_hand(seat, cards)
                tell()
            case events.Swapped():
                yield from self._swap(event)
                tell()
            case events.Concealed(seat):
                self._place_keys.hide()
                yield from self._flip_hand(seat, ())
                tell()
            case events.Showdown():
                yield from self._show_down(event, tell)
            case _:
                tell()

    def pause_between(self, done: Event, coming: Event) -> Animation:
        about_to_conceal = isinstance(done, events.Swapped) and isinstance(coming, events.Concealed)
        # The player needs time to see the cards before they turn over or the results cover them.
        if about_to_conceal or isinstance(coming, GameEnded):
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)

    def _all_cards(self) -> list[CardWidget]:
        return [widget for hand in self.hands.values() for widget in hand]

    def _update_title(self, seat: int) -> None:
        cards = [widget.card for widget in self.hands[seat] if widget.card]
        self.titles[seat].show_text(hand_title(rank_hand(cards)) if len(cards) == HAND_SIZE else "")

    def _flip_hand(self, seat: int, cards: Sequence[Card]) -> Animation:
        """Turn a hand face up to show `cards`, or face down if `cards` is empty."""
        yield from self.flip(zip_longest(self.hands[seat], cards))
        self._update_title(seat)

    def _collect_cards(self) -> Animation:
        for title in self.titles.values():
            title.show_text("")
        yield from self.flip((widget, None) for widget in self._all_cards())
        if self.deck.count < len(ALL_CARDS):
            yield from self.shuffle(len(ALL_CARDS))

    def _swap(self, event: events.Swapped) -> Animation:
        hand = self.hands[event.seat]
        # Which places a hidden hand swapped is not public, so its last cards are animated.
        widgets = [hand[place - 1] for place in event.places] or hand[-event.count :]
        yield from self.sweep(widgets)
        for widget in widgets:
            yield from self.deal(widget, ms=timing.QUICK_DEAL if event.count > 1 else timing.DEAL)
        yield from self.flip(zip(widgets, event.new, strict=False))
        self._update_title(event.seat)

    def _show_down(self, result: events.Showdown, tell: Callable[[], None]) -> Animation:
        self._place_keys.hide()
        for seat, cards in enumerate(result.hands, 1):
            yield from self._flip_hand(seat, cards)
        tell()
        lifts = [self.glide(widget, spot) for widget, spot in self._highlight_result(result)]
        yield together(timing.LIFT, *lifts, sound="win" if result.winner else "flip")

    def _highlight_result(self, result: events.Showdown) -> list[tuple[CardWidget, QRectF]]:
        """Highlight the winning title and the deciding cards. Return where to lift each card."""
        lifted = []
        for seat, side in _SIDES.items():
            if seat == result.winner:
                title = hand_title(rank_hand(result.hands[seat - 1]))
                self.titles[seat].show_text(title, theme.FELT_GOLD)
            for widget in self.hands[seat]:
                if widget.card in result.deciding_cards:
                    widget.set_light(theme.DARK.gold if result.winner else theme.FELT_MUTED)
                    lifted.append((widget, widget.home.translated(0, -side * 22)))
        return lifted
