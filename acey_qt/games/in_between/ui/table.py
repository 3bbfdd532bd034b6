"""The In-Between table and its animations."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF

from acey_qt.games.common.cash.records import Rebought
from acey_qt.games.common.cash.words import absence, departure_status
from acey_qt.games.common.events import KnockedOut, Left, Reshuffled
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.game import InBetween
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.seat_status import status_in, status_of
from acey_qt.games.in_between.ui.felt import EmptyCardPlace, LastDrawn, PotItem, RankStrip
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, about_player, tr
from acey_qt.model.cards import RANKS, SUITS
from acey_qt.model.player import Player
from acey_qt.model.steps import Event
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import DARK
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import (
    Animation,
    AnimationStep,
    FrameCallback,
    at_once,
    between,
    together,
)
from acey_qt.widgets.table.card import CardWidget, card_spot
from acey_qt.widgets.table.chips import MovingChips
from acey_qt.widgets.table.seat import SeatState
from acey_qt.widgets.table.table import Table

# Positions are measured from the middle of the table. The pitch is the distance between the
# centres of neighbouring cards.
_CARD_WIDTH, _CARD_PITCH, _CARD_Y = 140, 160, -78
_PILE_X, _PILE_Y = 287, _CARD_Y + 14
_POT = QPointF(0, -226)
_POT_CHIPS = _POT + QPointF(-50, 4)
_STRIP = QPointF(0, 76)  # The chart of the ranks left in the deck is here, and so are banners.
_PROMPT_SIZE = (580, 84)
_BET_CHIPS = QPointF(0, 243)
_TELEVISION_DOWN = 56  # On a television, the pot and the cards lie this much lower.
_TELEVISION_PROMPT = around(0, 140, 660, 100)
_TELEVISION_BET = QPointF(0, 212)
_MOST_SEATS = InBetween.seats[-1]
_COUNTING_STEPS = 10  # A balance counts up or down to its new amount in this many steps.
_SEE_CARD_MS = 1300  # At normal speed, this is long enough for everyone to see a drawn card.


class InBetweenTable(Table[InBetweenView]):
    """A table with the pot, two cards, and a place between them for the drawn card."""

    def __init__(
        self, appearance: Appearance, players: Sequence[Player], *, is_television: bool = False
    ) -> None:
        down = _TELEVISION_DOWN if is_television else 0
        self._pot_chips = _POT_CHIPS + QPointF(0, down)
        self._bet_chips = _TELEVISION_BET if is_television else _BET_CHIPS
        self._banner_at = _TELEVISION_PROMPT.center() if is_television else _STRIP
        prompt_at = _TELEVISION_PROMPT if is_television else around(0, 168, *_PROMPT_SIZE)
        super().__init__(
            appearance,
            players,
            QPointF(-_PILE_X, _PILE_Y + down),
            prompt_at,
            is_television=is_television,
        )
        self.pot = PotItem(self)
        self.slot = EmptyCardPlace(self, _CARD_WIDTH)
        self.strip = RankStrip(self)
        self.put_at(self.pot, _POT + QPointF(0, down))
        self.put_at(self.slot, QPointF(0, _CARD_Y + down))
        self.put_at(self.strip, _STRIP)
        self._last_drawn = LastDrawn(self)
        self.put_at(self._last_drawn, QPointF(_PILE_X, _PILE_Y + down))
        self.first, self.drawn, self.second = (
            CardWidget(self, card_spot(_CARD_PITCH * side, _CARD_Y + down, _CARD_WIDTH))
            for side in (-1, 0, 1)
        )
        self._chips = {seat: MovingChips(self) for seat in self.seats}
        self._balances = dict.fromkeys(self.seats, 0)

    def set_coaching(self, on: bool) -> None:
        self.strip.setVisible(on and not self.is_television)
        if not self.is_television:
            self.put_prompt(around(0, 168 if on else 112, *_PROMPT_SIZE))

    def show_opening(self, view: InBetweenView) -> None:
        super().show_opening(view)
        self.first.hide()
        self.second.hide()
        self.slot.set_gap(None)
        self.strip.set_counts([len(SUITS)] * len(RANKS), None)

    def show_view(self, view: InBetweenView) -> None:
        self.deck.set_count(view.deck)
        self.pot.set_amount(view.pot)
        self.slot.set_gap(view.gap)
        self.strip.set_counts(view.unseen, view.gap)
        self.drawn.hide()
        self.second.setVisible(len(view.cards) > 1)
        for widget, card in zip((self.first, self.second), view.cards, strict=False):
            self.lay(widget, card)
        self._balances = dict(enumerate(view.balances, 1))
        self.show_seats(view.active, _MOST_SEATS)
        for seat, balance in self._balances.items():
            status, present = status_in(view, seat), not absence(view, seat)
            state = SeatState(money(balance), *status, seat == view.turn, present, points=balance)
            self.seats[seat].set_state(state)

    def show_outcome(self, event: Event | None) -> None:
        # From a sofa, the card would seem to belong to the next pair, which is already dealt.
        if not self.is_television:
            self._last_drawn.set_card(event.card if isinstance(event, events.BetSettled) else None)

    def perform(self, event: Event, tell: Callable[[], None]) -> Animation:
        match event:
            case Reshuffled(count):
                tell()
                yield from self.shuffle(count)
            case events.AceDealt(_, card):
                yield from self._clear_cards()
                yield from self.deal(self.first)
                yield from self.flip([(self.first, card)])
                tell()
            case events.CardsDealt():
                yield from self._deal_two(event, tell)
            case events.BetSettled():
                yield from self._settle(event, tell)
            case events.PotPutUp():  # This subclass of `Refilled` is not animated.
                tell()
            case events.Refilled(paid):
                tell()
                payments = {seat: amount for seat, amount in enumerate(paid, 1) if amount}
                flights = [
                    self._move_chips(seat, amount, None, self._pot_chips)
                    for seat, amount in payments.items()
                ]
                counts = [self._count_balance(seat, -amount) for seat, amount in payments.items()]
                banner = self.banner(tr("Everyone refills the pot"), self._banner_at)
                paying = at_once(self._count_pot(sum(paid)), *flights, *counts, haste=2)
                yield together(timing.BANNER, banner, paying, sound="chips")
            case KnockedOut(seat):
                tell()
                self._set_status(seat, (departure_status(0), "muted"), present=False)
                words = about_player(self.seats[seat].name, tr("{name} is out"), tr("You are out"))
                yield AnimationStep(
                    timing.BANNER, self.banner(words, self._banner_at, DARK.bad), "out"
                )
            case Left(seat, balance):
                tell()
                self._set_status(seat, (departure_status(balance), "muted"), present=False)
                yield AnimationStep(timing.READ, sound="chips")
            case Rebought(seat, amount):
                tell()
                yield AnimationStep(timing.READ, self._count_balance(seat, amount), "chips")
            case events.Passed(seat):
                tell()
                self._set_status(seat, status_of(0))
                yield AnimationStep(timing.READ)
            case _:
                tell()

    def _clear_cards(self) -> Animation:
        self.slot.set_gap(None)
        self.strip.clear_gap()
        self._last_drawn.set_card(None)
        yield from self.sweep((self.first, self.drawn, self.second))

    def _deal_two(self, event: events.CardsDealt, tell: Callable[[], None]) -> Animation:
        if not event.after_call:
            yield from self._clear_cards()
            yield from self.deal(self.first)
        yield from self.deal(self.second)
        yield from self.flip(zip((self.first, self.second), event.cards, strict=True))
        self.slot.set_gap(event.gap)
        tell()
        if event.put_aside:
            yield AnimationStep(_SEE_CARD_MS)

    def _settle(self, event: events.BetSettled, tell: Callable[[], None]) -> Animation:
        seat, won = event.seat, event.outcome == "win"
        words = tr("{name} bets {bet}…"), tr("You bet {bet}…")
        self.prompt.show_text(about_player(self.seats[seat].name, *words, bet=money(event.bet)))
        place_bet = self._move_chips(seat, event.bet, None, self._bet_chips, stay=True)
        yield AnimationStep(timing.CHIPS, place_bet, "chips")
        yield from self.deal(self.drawn)
        yield from self.flip([(self.drawn, event.card)])
        self.drawn.set_light(DARK.good if won else DARK.bad)
        self._set_status(seat, status_of(event.change))
        tell()
        yield AnimationStep(timing.READ // 2, sound="win" if won else "lose")

        route = (self._pot_chips, None) if won else (self._bet_chips, self._pot_chips)
        yield together(
            timing.CHIPS,
            self._move_chips(seat, abs(event.change), *route),
            self._count_balance(seat, event.change),
            self._count_pot(-event.change),
            sound="chips",
        )
        if self.pot.amount == 0:
            banner = self.banner(tr("The whole pot!"), self._banner_at)
            yield together(timing.CONFETTI, self.confetti.tick, banner, sound="fanfare")
        else:
            yield AnimationStep(_SEE_CARD_MS - timing.CHIPS)
        yield from self.sweep([self.drawn])

    def _set_status(self, seat: int, status: SeatStatus, *, present: bool = True) -> None:
        widget = self.seats[seat]
        score, points = widget.state.score, widget.state.points
        widget.set_state(SeatState(score, *status, present=present, points=points))

    def _move_chips(
        self, seat: int, amount: int, start: QPointF | None, end: QPointF | None, stay: bool = False
    ) -> FrameCallback:
        """Return a callback that moves chips between two points. None stands for the seat."""
        chips, home = self._chips[seat], self.spot(self.seats[seat]).center()
        source, target = (home if point is None else point for point in (start, end))
        chips.stackUnder(self.first)  # Chips must not hide the drawn card.
        return self.fly(chips, amount, source, target, stay=stay)

    def _count_balance(self, seat: int, change: int) -> FrameCallback:
        """Return a callback that counts a seat's balance up or down by `change`."""
        widget, start = self.seats[seat], self._balances[seat]
        self._balances[seat] += change

        def show_frame(progress: float) -> None:
            # Each seat's steps are offset, so that a full table is never redrawn in one frame.
            offset = (seat - 1) / _MOST_SEATS
            shown = int(progress * _COUNTING_STEPS + offset) / _COUNTING_STEPS
            balance = round(between(start, start + change, shown))
            widget.set_state(widget.state._replace(score=money(balance), points=balance))

        return show_frame

    def _count_pot(self, change: int) -> FrameCallback:
        """Return a callback that counts the pot up or down by `change`."""
        start = self.pot.amount
        return lambda progress: self.pot.set_amount(round(between(start, start + change, progress)))
