"""The poker table, and how each event looks on it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF

from acey_qt.games.common.betting import seat_status
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.ui.felt import DealerButton, Pots, ShownPot, StakeItem
from acey_qt.games.common.betting.ui.hands import Hands
from acey_qt.games.common.betting.ui.layout import SeatLayout, middle_for, seat_layouts
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.games.common.cash.records import Rebought
from acey_qt.games.common.cash.words import absence
from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, join_with_and
from acey_qt.model.player import Player
from acey_qt.model.steps import ONLOOKER, Event, GameEnded
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep, FrameCallback, together
from acey_qt.widgets.table.chips import MovingChips
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.seat import SeatState
from acey_qt.widgets.table.table import Table

# In milliseconds at normal speed. A hand has many moves, so each is quicker than in other games.
_BET_MS, _THINK_MS = 260, 420
_SHOWDOWN_MS = 2600  # to read who won, before the game ends or another pot is paid


class BettingTable(Table[BettingViewT]):
    """The table of any poker game. A subclass animates any exchange of cards."""

    thinking_ms = _THINK_MS

    def __init__(
        self, context: TableContext, players: Sequence[Player], words: BettingWords[BettingViewT]
    ) -> None:
        self._variant = words.variant
        self._words = words
        self._people = context.seats
        middle = middle_for(self._variant)
        self._pots_centre = QPointF(0, middle.pots_y)
        super().__init__(context.appearance, players, self._pots_centre, middle.prompt)
        self.deck.hide()
        # The seat of the only person who sees this screen, whose cards can stay face up.
        self._lone_person = min(context.seats) if context.private else None
        # Among several people, a hand stays face down until its player asks.
        self.is_shared = context.playable and bool(context.seats) and not context.private
        self._uncovered = False
        self._shown_down = False  # in the step that is being animated
        self._view: BettingViewT | None = None
        self.pot, self._button = Pots(self), DealerButton(self)
        self.put_at(self.pot, self._pots_centre)
        self.hands = Hands(self, self._variant)
        self._stakes = {seat: StakeItem(self, name) for seat, name in words.names.items()}
        self._flying = {seat: MovingChips(self) for seat in self.seats}
        self._layouts: dict[int, SeatLayout] = {}
        self._balances: dict[int, int] = {}
        self._pots: list[ShownPot] = []
        self._button_seat = 1
        BettingTable.seat_players(self, *self.ring)

    def seat_players(self, half_width: float, half_height: float) -> None:
        seated = self.on_felt[: self._variant.seats[-1]]
        nearest = seated.index(self._lone_person) if self._lone_person in seated else 0
        layouts = seat_layouts(
            self._variant, len(seated), half_width, half_height, shared=not self._lone_person
        )
        by_seat = dict(zip([*seated[nearest:], *seated[:nearest]], layouts, strict=True))
        for seat in self.seats:
            self._layouts[seat] = layout = by_seat.get(seat, layouts[0])  # The others are hidden.
            self.put_at(self.seats[seat], layout.plate)
            self.put_at(self._stakes[seat], layout.stake)
            self.hands.place(seat, layout.cards)
        self.put_at(self._button, self._layouts[self._button_seat].button)

    def news(self, view: BettingViewT, sentence: str) -> str:
        """Return who won the pots, or the last two moves of a round of bets, or else `sentence`."""
        if view.awards:
            main, *sides = view.awards
            side = [self._words.pot_won(sides[0], explained=False)] if len(sides) == 1 else []
            return " ".join([self._words.pot_won(main), *side])
        latest = [events.Moved(move) for move in view.moves if move.stage == view.stage][-2:]
        lines = self._words.sentences_for(latest) if view.betting else []
        return " ".join(line.text for line in lines) or sentence

    def show_opening(self, view: BettingViewT) -> None:
        self._balances, self._pots = dict(enumerate(view.began_with, 1)), []
        self.show_seats(view.active, self._variant.seats[-1])
        for seat in self._balances:
            self._update_seat(seat, seat_status.NO_STATUS)
        self._show_pots()

    def show_view(self, view: BettingViewT) -> None:
        self._view = view
        self._uncovered = bool(view.secrets)
        self._shown_down = False
        self.deck.set_count(view.deck)
        self.show_seats(view.active, self._variant.seats[-1])
        self._give_button(view.button)
        self._balances = dict(enumerate(view.balances, 1))
        self._show_hands(view)
        for seat in self._stakes.keys() - self._balances.keys():
            self._stakes[seat].set_amount(0)
        for seat in self._balances:
            status, present = seat_status.status_in(view, seat), view.in_hand[seat - 1]
            self.seats[seat].set_state(
                SeatState(money(self._balances[seat]), *status, seat == view.turn, present)
            )
            self._stakes[seat].set_amount(view.stakes[seat - 1])
            self._stakes[seat].setVisible(bool(view.stakes[seat - 1]) and seat in self.on_felt)
        self._pots = [self._won_pot(award) for award in view.awards] or [*map(ShownPot, view.pots)]
        self._show_pots()

    def perform(self, event: Event, tell: Callable[[], None]) -> Animation:
        self._cover()
        match event:
            case events.HandBegan():
                tell()
                yield from self._begin(event)
            case events.Dealt():
                seen = event.seen_by(ONLOOKER) if self.is_shared else event
                yield from self.hands.deal(seen.hands, self._lone_person)
            case events.BoardDealt(board):
                yield from self.hands.deal_board(board)
                self.hands.name_large(self._owner(self.hands.holder))
                tell()
                yield AnimationStep(timing.READ)
            case events.Moved(move):
                tell()
                yield from self._move(move)
            case events.Returned(seat, amount):
                tell()
                self._balances[seat] += amount
                self._stakes[seat].set_amount(self._stakes[seat].amount - amount)
                self._update_seat(seat)
            case events.StageBegan(_, pots):
                yield from self._gather(pots)
                tell()
            case events.Shown():
                yield from self._show_down(event, tell)
            case events.PotWon():
                tell()
                yield from self._pay_out(event)
            case Rebought(seat, amount) | events.ToppedUp(seat, amount):
                tell()
                self._balances[seat] += amount
                self._update_seat(seat, seat_status.NO_STATUS)
                yield AnimationStep(timing.READ, sound="chips")
            case Left(seat) | KnockedOut(seat):
                tell()
                self._update_seat(seat, seat_status.departure(self._balances[seat]), present=False)
                yield AnimationStep(
                    timing.READ, sound="chips" if isinstance(event, Left) else "out"
                )
            case _:
                tell()

    def pause_between(self, done: Event, coming: Event) -> Animation:
        more_follows = isinstance(coming, events.PotWon | KnockedOut | GameEnded)
        if isinstance(done, events.PotWon) and more_follows:
            yield AnimationStep(_SHOWDOWN_MS if done.best else timing.READ)
        if isinstance(coming, GameEnded) and self._shown_down:
            # The results page opens by itself, and would hide the hand that decided the game.
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)

    def _show_hands(self, view: BettingViewT) -> None:
        """Show the cards. The large hand is the lone person's, the mover's or a shown winner's."""
        holder = self._lone_person or view.turn
        if not (holder and view.hands[holder - 1]) or (
            self.is_shared and holder not in self._people
        ):
            holder = view.awards[0].winners[0] if view.shown_down else None
        in_sight = [hand if seat in self.on_felt else () for seat, hand in enumerate(view.hands, 1)]
        self.hands.show(in_sight, view.board, holder, self._owner(holder))
        if view.shown_down:
            self.hands.light([seat for award in view.awards for seat in award.winners])

    def _owner(self, holder: int | None) -> str:
        """Return the name for the large hand's caption, or nothing if it is the viewer's own."""
        return self._words.names[holder] if holder and holder != self._lone_person else ""

    def _cover(self) -> None:
        """Turn the large hand face down, if a person has uncovered it on a shared screen."""
        if self.is_shared and self._uncovered:
            self._uncovered = False
            self.hands.turn_down_large()

    def _begin(self, event: events.HandBegan) -> Animation:
        self._pots = []
        for seat in self._balances:
            if self._view and not absence(self._view, seat):
                self._update_seat(seat, seat_status.NO_STATUS)
        self._show_pots()
        yield from self.hands.discard_all()
        self._give_button(event.button)
        yield from self._stake(dict(event.blinds))

    def _move(self, move: PlayedMove) -> Animation:
        seat = move.seat
        self._update_seat(seat, seat_status.status_of(move), present=move.kind != "fold")
        if move.kind == "fold":
            yield from self.hands.discard(seat)
        elif move.kind == "check":
            yield AnimationStep(timing.GLANCE, sound="flip")
        else:
            staked = 0 if move.kind == "call" else self._stakes[seat].amount
            yield from self._stake({seat: move.amount - staked})
        if move.all_in:
            yield AnimationStep(timing.READ)

    def _stake(self, paid: dict[int, int]) -> Animation:
        """Move these amounts from each seat's balance to its stake, the chips in front of it."""
        flights = []
        for seat, amount in paid.items():
            self._balances[seat] -= amount
            self._update_seat(seat)
            flights.append(
                self._fly(seat, amount, self._layouts[seat].plate, self._layouts[seat].stake)
            )
        yield together(_BET_MS, *flights, sound="chips")
        for seat, amount in paid.items():
            self._stakes[seat].set_amount(self._stakes[seat].amount + amount)
        self._show_pots()

    def _show_down(self, event: events.Shown, tell: Callable[[], None]) -> Animation:
        self._shown_down = True
        yield from self.hands.turn_up(event.hands)
        self.hands.name_large(self._owner(self.hands.holder))
        strengths = {
            seat: self._variant.strength(events.face_up(hand), event.board)
            for seat, hand in enumerate(event.hands, 1)
            if hand
        }
        for seat, strength in strengths.items():
            self._update_seat(seat, seat_status.shown(strength))
        tell()
        # The log has a sentence for each hand, but the table has room only for the best hand's.
        if strengths:
            best = max(strengths, key=lambda seat: strengths[seat] or ())
            hands = (hand if seat == best else () for seat, hand in enumerate(event.hands, 1))
            lines = self._words.sentences_for([events.Shown(tuple(hands), event.board)])
            self.prompt.show_text(lines[0].text)
        yield AnimationStep(timing.READ)

    def _gather(self, pots: tuple[int, ...]) -> Animation:
        """Move all the stakes to the middle, and then show pots of these amounts."""
        staked = {seat: stake for seat, stake in self._stakes.items() if stake.amount}
        flights = [
            self._fly(seat, stake.amount, self._layouts[seat].stake, self._pots_centre)
            for seat, stake in staked.items()
        ]
        for stake in staked.values():
            stake.set_amount(0)
        if flights:
            yield together(_BET_MS, *flights, sound="chips")
        self._pots = [*map(ShownPot, pots)]
        self._show_pots()

    def _pay_out(self, award: events.PotWon) -> Animation:
        if (index := max(0, award.number - 1)) < len(self._pots):
            self._pots[index] = self._won_pot(award)
        self._show_pots()
        if award.best:
            self.hands.light(award.winners)
        shares = {seat: award.shares[seat - 1] for seat in award.winners}
        flights = [
            self._fly(seat, share, self._pots_centre, self._layouts[seat].plate)
            for seat, share in shares.items()
        ]
        yield together(timing.CHIPS, *flights, sound="win" if self._people & {*shares} else "chips")
        for seat, share in shares.items():
            self._balances[seat] += share
            self._update_seat(seat, seat_status.winning(share))

    def _won_pot(self, award: events.PotWon) -> ShownPot:
        return ShownPot(
            sum(award.shares), join_with_and([self._words.names[s] for s in award.winners])
        )

    def _fly(self, seat: int, amount: int, start: QPointF, end: QPointF) -> FrameCallback:
        """Return the animation of a seat's chips moving from `start` to `end`."""
        self._flying[seat].raise_()
        return self.fly(self._flying[seat], amount, start, end)

    def _show_pots(self) -> None:
        unclaimed = sum(pot.amount for pot in self._pots if not pot.taken_by)
        self.pot.set_pots(
            self._pots, unclaimed + sum(each.amount for each in self._stakes.values())
        )

    def _give_button(self, seat: int) -> None:
        self._button_seat = seat
        self._button.give_to(self._words.names[seat])
        self._button.setVisible(seat in self.on_felt)
        self.put_at(self._button, self._layouts[seat].button)

    def _update_seat(
        self, seat: int, status: SeatStatus | None = None, *, present: bool = True
    ) -> None:
        """Show the seat's balance, and its status if one is given."""
        plate, balance = self.seats[seat], money(self._balances[seat])
        if status:
            plate.set_state(SeatState(balance, *status, present=present))
        else:
            plate.set_state(plate.state._replace(score=balance))
