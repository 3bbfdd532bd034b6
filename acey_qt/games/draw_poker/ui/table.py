"""The poker table, and how each event looks on it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from acey_qt.games.common.cash.records import Rebought
from acey_qt.games.common.cash.words import absence
from acey_qt.games.common.events import KnockedOut, Left, Reshuffled
from acey_qt.games.draw_poker import seat_status
from acey_qt.games.draw_poker.model import events
from acey_qt.games.draw_poker.model.events import PlayedMove
from acey_qt.games.draw_poker.model.game import DrawPoker
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.ui.felt import DealerButton, DrawCount, Pots, ShownPot, StakeItem
from acey_qt.games.draw_poker.ui.hands import Hands
from acey_qt.games.draw_poker.ui.layout import SeatLayout, places
from acey_qt.games.draw_poker.words import PokerWords
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, join_with_and
from acey_qt.model.hands import rank_hand
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Event, GameEnded
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep, FrameCallback, together
from acey_qt.widgets.table.chips import MovingChips
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.seat import SeatState
from acey_qt.widgets.table.table import Table

_POTS = QPointF(0, -140)


class PokerTable(Table[DrawPokerView]):
    thinking_ms = timing.QUICK_THINK

    def __init__(self, context: TableContext, setup: Setup[PokerRules]) -> None:
        super().__init__(context.appearance, setup.players, _POTS, around(0, -31, 500, 92))
        self.deck.hide()
        self._words, self._people = PokerWords(setup.shown_names), context.seats
        self._lone_person = min(context.seats) if context.private else None
        # Among several people, a hand stays face down until its player asks.
        self.is_shared = context.playable and bool(context.seats) and not context.private
        self._uncovered = False
        self._shown_down = False  # in the step that is being animated
        self._view: DrawPokerView | None = None

        self.pot, self._button = Pots(self), DealerButton(self)
        self.put_at(self.pot, _POTS)
        self.hands = Hands(self)
        self._wagers = {seat: StakeItem(self, name) for seat, name in self._words.names.items()}
        self._counts = {seat: DrawCount(self, name) for seat, name in self._words.names.items()}
        self._flying = {seat: MovingChips(self) for seat in self.seats}
        self._places: dict[int, SeatLayout] = {}
        self._balances: dict[int, int] = {}
        self._pots: list[ShownPot] = []
        self._button_seat = 1
        self.seat_players(*self.ring)

    def seat_players(self, half_width: float, half_height: float) -> None:
        seated = self.on_felt[: DrawPoker.seats[-1]]
        nearest = seated.index(self._lone_person) if self._lone_person in seated else 0
        ring = places(len(seated), half_width, half_height, shared=not self._lone_person)
        own = dict(zip([*seated[nearest:], *seated[:nearest]], ring, strict=True))
        for seat in self.seats:
            self._places[seat] = place = own.get(seat, ring[0])  # The others are out of sight.
            self.put_at(self.seats[seat], place.plate)
            self.put_at(self._wagers[seat], place.stake)
            self.hands.place(seat, place.cards)
            self.put_at(self._counts[seat], place.cards + QPointF(0, 17))
        self.put_at(self._button, self._places[self._button_seat].button)

    def news(self, view: DrawPokerView, sentence: str) -> str:
        if view.awards:
            main, *sides = view.awards
            side = [self._words.pot_won(sides[0], explained=False)] if len(sides) == 1 else []
            return " ".join([self._words.pot_won(main), *side])
        latest = [events.Moved(move) for move in view.moves if move.stage == view.stage][-2:]
        lines = self._words.sentences_for(latest) if view.betting else []
        return " ".join(line.text for line in lines) or sentence

    def show_opening(self, view: DrawPokerView) -> None:
        self._balances, self._pots = dict(enumerate(view.began_with, 1)), []
        self.show_seats(view.active, DrawPoker.seats[-1])
        for seat in self._balances:
            self._mark(seat, seat_status.NO_STATUS)
        self._show_pots()

    def show_view(self, view: DrawPokerView) -> None:
        self._view, self._uncovered, self._shown_down = view, bool(view.secrets), False
        self.deck.set_count(view.deck)
        self.show_seats(view.active, DrawPoker.seats[-1])
        self._give_button(view.button)
        self._balances = dict(enumerate(view.balances, 1))
        self._show_hands(view)
        for seat in self._wagers.keys() - self._balances.keys():
            self._wagers[seat].set_amount(0)
        for seat in self._balances:
            tag, present = seat_status.status_in(view, seat), view.in_hand[seat - 1]
            self.seats[seat].set_state(
                SeatState(money(self._balances[seat]), *tag, seat == view.turn, present)
            )
            self._wagers[seat].set_amount(view.stakes[seat - 1])
            self._wagers[seat].setVisible(bool(view.stakes[seat - 1]) and seat in self.on_felt)
        self._pots = [self._taken(award) for award in view.awards] or [*map(ShownPot, view.pots)]
        self._show_pots()

    def perform(self, event: Event, tell: Callable[[], None]) -> Animation:
        self.hands.keys.hide()
        if self.is_shared and self._uncovered and not isinstance(event, events.Drew | Reshuffled):
            self._cover()
        match event:
            case events.HandBegan():
                tell()
                yield from self._begin(event)
            case events.Dealt(hands):
                yield from self.hands.deal(hands, self._lone_person)
            case events.Moved(move):
                tell()
                yield from self._move(move)
            case events.Drew():
                yield from self._draw(event, tell)
            case events.Returned(seat, amount):
                tell()
                self._balances[seat] += amount
                self._wagers[seat].set_amount(self._wagers[seat].amount - amount)
                self._mark(seat)
            case events.StageBegan(_, pots):
                yield from self._gather(pots)
                tell()
            case events.Shown(hands):
                yield from self._show_down(hands)
                tell()
                self._name_the_best(hands)
                yield AnimationStep(timing.READ)
            case events.PotWon():
                tell()
                yield from self._give(event)
            case Rebought(seat, amount):
                tell()
                self._balances[seat] += amount
                self._mark(seat, seat_status.NO_STATUS)
                yield AnimationStep(timing.READ, sound="chips")
            case Left(seat) | KnockedOut(seat):
                tell()
                self._mark(seat, seat_status.departure(self._balances[seat]), present=False)
                yield AnimationStep(
                    timing.READ, sound="chips" if isinstance(event, Left) else "out"
                )
            case _:
                tell()

    def pause_between(self, done: Event, coming: Event) -> Animation:
        more_follows = isinstance(coming, events.PotWon | KnockedOut | GameEnded)
        if isinstance(done, events.PotWon) and more_follows:
            yield AnimationStep(timing.SHOWDOWN if done.best else timing.READ)
        if isinstance(coming, GameEnded) and self._shown_down:
            # The standings come unasked, and would hide the hand that decided them.
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)

    def _show_hands(self, view: DrawPokerView) -> None:
        holder = self._lone_person if self._lone_person else view.turn
        if not (holder and view.hands[holder - 1]) or (
            self.is_shared and holder not in self._people
        ):
            holder = view.awards[0].winners[0] if view.shown_down else None
        in_sight = [hand if seat in self.on_felt else () for seat, hand in enumerate(view.hands, 1)]
        self.hands.show(in_sight, holder, self._owner(holder))
        self.hands.keys.setVisible(view.stage == "draw" and bool(view.hand) and holder == view.turn)
        for seat, count in self._counts.items():
            held = seat <= len(view.hands) and view.hands[seat - 1] and not view.shown_down
            count.set_count(view.drawn_by(seat) if held else None)
        if view.shown_down:
            self.hands.light([seat for award in view.awards for seat in award.winners])

    def _owner(self, holder: int | None) -> str:
        return self._words.names[holder] if holder and holder != self._lone_person else ""

    def _cover(self) -> None:
        self._uncovered = False
        self.hands.turn_down_large()

    def _begin(self, event: events.HandBegan) -> Animation:
        self._pots = []
        for seat in self._balances:
            self._counts[seat].hide()
            if self._view and not absence(self._view, seat):
                self._mark(seat, seat_status.NO_STATUS)
        self._show_pots()
        yield from self.hands.discard(*self.seats)
        self._give_button(event.button)
        yield from self._stake(dict(event.blinds))

    def _move(self, move: PlayedMove) -> Animation:
        seat = move.seat
        self._mark(seat, seat_status.status_of(move), present=move.kind != "fold")
        if move.kind == "fold":
            self._counts[seat].hide()
            yield from self.hands.discard(seat)
        elif move.kind == "check":
            yield AnimationStep(timing.GLANCE, sound="flip")
        else:
            staked = 0 if move.kind == "call" else self._wagers[seat].amount
            yield from self._stake({seat: move.amount - staked})
        if move.all_in:
            yield AnimationStep(timing.READ)

    def _stake(self, paid: dict[int, int]) -> Animation:
        flights = []
        for seat, amount in paid.items():
            self._balances[seat] -= amount
            self._mark(seat)
            flights.append(self._fly(seat, amount, *self._places[seat][:2]))
        yield together(timing.BET, *flights, sound="chips")
        for seat, amount in paid.items():
            self._wagers[seat].set_amount(self._wagers[seat].amount + amount)
        self._show_pots()

    def _draw(self, event: events.Drew, tell: Callable[[], None]) -> Animation:
        self._mark(event.seat, seat_status.NO_STATUS)
        yield from self.hands.swap(event)
        self.hands.name_large()
        self._counts[event.seat].set_count(event.count)
        tell()
        if self.is_shared and self._uncovered and event.count:
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)
        else:
            yield AnimationStep(timing.GLANCE // 2)
        if self.is_shared:
            self._cover()

    def _show_down(self, hands: tuple[events.Hand, ...]) -> Animation:
        self._shown_down = True
        for count in self._counts.values():
            count.hide()
        yield from self.hands.turn_up(hands)
        self.hands.name_large(self._owner(self.hands.holder))
        for seat, hand in enumerate(hands, 1):
            if hand:
                self._mark(seat, seat_status.shown(hand))

    def _name_the_best(self, hands: tuple[events.Hand, ...]) -> None:
        """The log has a sentence for each hand, and the felt has room for one."""
        best = max(filter(None, hands), key=lambda hand: rank_hand(events.face_up(hand)))
        alone = events.Shown(tuple(hand if hand == best else () for hand in hands))
        self.prompt.show_text(self._words.sentences_for([alone])[0].text)

    def _gather(self, pots: tuple[int, ...]) -> Animation:
        staked = {seat: wager for seat, wager in self._wagers.items() if wager.amount}
        flights = [self._fly(s, w.amount, self._places[s].stake, _POTS) for s, w in staked.items()]
        for wager in staked.values():
            wager.set_amount(0)
        if flights:
            yield together(timing.BET, *flights, sound="chips")
        self._pots = [*map(ShownPot, pots)]
        self._show_pots()

    def _give(self, award: events.PotWon) -> Animation:
        if (index := max(0, award.number - 1)) < len(self._pots):
            self._pots[index] = self._taken(award)
        self._show_pots()
        if award.best:
            self.hands.light(award.winners)
        shares = {seat: award.shares[seat - 1] for seat in award.winners}
        flights = [self._fly(s, share, _POTS, self._places[s].plate) for s, share in shares.items()]
        yield together(timing.CHIPS, *flights, sound="win" if self._people & {*shares} else "chips")
        for seat, share in shares.items():
            self._balances[seat] += share
            self._mark(seat, seat_status.winning(share))

    def _taken(self, award: events.PotWon) -> ShownPot:
        return ShownPot(
            sum(award.shares), join_with_and([self._words.names[s] for s in award.winners])
        )

    def _fly(self, seat: int, amount: int, start: QPointF, end: QPointF) -> FrameCallback:
        self._flying[seat].raise_()
        return self.fly(self._flying[seat], amount, start, end)

    def _show_pots(self) -> None:
        unclaimed = sum(pot.amount for pot in self._pots if not pot.taken_by)
        self.pot.set_pots(
            self._pots, unclaimed + sum(each.amount for each in self._wagers.values())
        )

    def _give_button(self, seat: int) -> None:
        self._button_seat = seat
        self._button.give_to(self._words.names[seat])
        self._button.setVisible(seat in self.on_felt)
        self.put_at(self._button, self._places[seat].button)

    def _mark(self, seat: int, tag: SeatStatus | None = None, *, present: bool = True) -> None:
        """Without a tag, only the balance changes."""
        plate, balance = self.seats[seat], money(self._balances[seat])
        new = (
            SeatState(balance, *tag, present=present)
            if tag
            else plate.state._replace(score=balance)
        )
        plate.set_state(new)
