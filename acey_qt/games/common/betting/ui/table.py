"""The poker table, and how each event looks on it."""

from collections.abc import Mapping, Sequence

from acey_qt.games.common.betting import seat_status
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.rules import Blinds
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.ui import layout, television
from acey_qt.games.common.betting.ui.chances import Chances, EquityFunction
from acey_qt.games.common.betting.ui.chips import Chips
from acey_qt.games.common.betting.ui.felt import Marker
from acey_qt.games.common.betting.ui.hands import Hands
from acey_qt.games.common.betting.ui.showdown import Showdown
from acey_qt.games.common.betting.words import BettingWords, blinds_words
from acey_qt.games.common.cash.records import Rebought
from acey_qt.games.common.cash.words import absence
from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import SeatStatus, tr
from acey_qt.model.cards import Card
from acey_qt.model.player import Player
from acey_qt.model.steps import ONLOOKER, Event, GameEnded
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.seat import SeatState
from acey_qt.widgets.table.table import Table, Tell

# In milliseconds at normal speed. A hand has many moves, so each is quicker than in other games.
_THINK_MS = 420
_AWARD_MS = 2000  # to read who won, before the game ends or another pot is paid
_LEVEL_MS = 1800  # to read the new blinds


class BettingTable(Table[BettingViewT]):
    """The table of any poker game. A subclass animates any exchange of cards.

    With an `equity` function, it shows the players' chances when they are all in.
    """

    thinking_ms = _THINK_MS

    def __init__(
        self,
        context: TableContext,
        players: Sequence[Player],
        words: BettingWords[BettingViewT],
        equity: EquityFunction | None = None,
    ) -> None:
        self._variant = words.variant
        self._words = words
        self._people = context.seats
        middle_for = television.middle_for if context.is_television else layout.middle_for
        self._middle = middle = middle_for(self._variant)
        super().__init__(
            context.appearance,
            players,
            middle.pots.center(),
            middle.prompt,
            is_television=context.is_television,
        )
        self.deck.hide()
        # The seat of the only person who sees this screen, whose cards can stay face up.
        self._lone_person = min(context.seats) if context.private else None
        # Among several people, a hand stays face down until its player asks.
        self.is_shared = context.playable and bool(context.seats) and not context.private
        self._uncovered = False
        self._view: BettingViewT | None = None
        self._markers = (
            Marker(self, tr("D"), tr("Button: {name}"), theme.PAPER),
            Marker(self, tr("SB"), tr("Small blind: {name}"), theme.DARK.notice),
            Marker(self, tr("BB"), tr("Big blind: {name}"), theme.DARK.gold),
        )
        self._marked_seats: Sequence[int] = ()  # in the order of the markers
        self._chips = Chips(self, words, middle)
        self.pot = self._chips.box
        self.hands = Hands(self, words, middle)
        chances = Chances(context.background, equity)
        self._showdown = Showdown(self, words, self.hands, chances, self._update_seat)
        self._layouts: dict[int, layout.SeatLayout] = {}
        self._balances: dict[int, int] = {}
        BettingTable.seat_players(self, *self.ring)

    def seat_players(self, half_width: float, half_height: float) -> None:
        seated = self.on_felt[: self._variant.seats[-1]]
        nearest = seated.index(self._lone_person) if self._lone_person in seated else 0
        if self.is_television:
            layouts = [
                television.seat_layout(self._variant, place, self.seat_scale)
                for place in self.television_places(len(seated))
            ]
        else:
            layouts = layout.seat_layouts(self._variant, len(seated), half_width, half_height)
        by_seat = dict(zip([*seated[nearest:], *seated[:nearest]], layouts, strict=True))
        for seat in self.seats:
            self._layouts[seat] = places = by_seat.get(seat, layouts[0])  # The others are hidden.
            self.put_at(self.seats[seat], places.plate, self.seat_scale)
            self._chips.place(seat, places)
            self.hands.place(seat, places)
        self._give_markers(self._marked_seats)

    def news(self, view: BettingViewT, sentence: str) -> str:
        """Return the last two moves of a round of bets, or else the new board or `sentence`."""
        if view.awards:  # Each pot has a sentence of its own on the felt.
            return ""
        latest = [events.Moved(move) for move in view.moves if move.stage == view.stage][-2:]
        # The move that ended the round before would be read as the first move of this one.
        dealt = [events.BoardDealt(view.board)] if view.board else []
        lines = self._words.sentences_for(latest or dealt) if view.betting else []
        return " ".join(line.text for line in lines) or sentence

    def show_opening(self, view: BettingViewT) -> None:
        self._balances = dict(enumerate(view.began_with, 1))
        self.show_seats(view.active, self._variant.seats[-1])
        for seat in self._balances:
            self._update_seat(seat, seat_status.NO_STATUS)
        self._chips.clear()

    def show_view(self, view: BettingViewT) -> None:
        self._view = view
        self._uncovered = bool(view.secrets)
        self.deck.set_count(view.deck)
        self.show_seats(view.active, self._variant.seats[-1])
        self._give_markers(() if view.awards else (view.button, *view.blind_seats))
        self._balances = dict(enumerate(view.balances, 1))
        # On a television, the result stays on every seat while one guest is asked a question.
        turn = None if self.is_television and view.awards else view.turn
        for seat in self._balances:
            status, present = seat_status.status_in(view, seat), view.in_hand[seat - 1]
            self._update_seat(seat, status, present=present, to_play=seat == turn)
        self._chips.show(view)
        holder = self._holder_in(view)
        in_sight = [hand if seat in self.on_felt else () for seat, hand in enumerate(view.hands, 1)]
        self.hands.show(in_sight, view.board, holder)
        self._name_large()
        self._showdown.show(view)

    def perform(self, event: Event, tell: Tell) -> Animation:
        self._cover()
        match event:
            case events.HandBegan():
                tell()
                yield from self._begin(event)
            case events.Dealt():
                seen = event.seen_by(ONLOOKER) if self.is_shared else event
                yield from self.hands.deal(seen.hands, self._lone_person)
            case events.BoardDealt(board):
                yield from self._deal_board(board, tell)
            case events.Moved(move):
                tell()
                yield from self._move(move)
            case events.Returned(seat, amount):
                tell()
                self._add_to_balances({seat: amount})
                self._chips.add_to_stake(seat, -amount)
            case events.StageBegan():
                yield from self._chips.gather(self.hands.seats)
                tell()
            case events.Shown(by_choice=True) if len(self.hands.seats) > 1:
                # The result stays as it is, and the view that follows puts the hand in its place.
                yield from self.hands.turn_up(dict(event.in_order))
                tell()
            case events.Shown():
                self._give_markers(())
                yield from self._showdown.turn_up(event, tell)
            case events.PotWon():
                yield from self._pay_out(event, tell)
            case events.LevelCalled(_, blinds):
                tell()
                yield self._level_banner(tr("Next hand: {blinds}"), blinds)
            case Rebought(seat, amount) | events.ToppedUp(seat, amount):
                tell()
                self._balances[seat] += amount
                self._update_seat(seat, seat_status.NO_STATUS)
                yield AnimationStep(timing.READ, sound="chips")
            case Left() | KnockedOut():
                tell()
                yield from self._depart(event)
            case _:
                tell()

    def pause_between(self, done: Event, coming: Event) -> Animation:
        more_follows = isinstance(coming, events.PotWon | KnockedOut | GameEnded)
        if isinstance(done, events.PotWon) and more_follows:
            yield AnimationStep(_AWARD_MS if done.best else timing.READ)
        if isinstance(coming, GameEnded) and self._showdown.has_begun:
            # The results page opens by itself, and would hide the hand that decided the game.
            yield AnimationStep(timing.LAST_LOOK, at_any_speed=True)

    def _holder_in(self, view: BettingViewT) -> int | None:
        """Return the seat whose hand is the large one: the lone person's, or else the mover's."""
        if self.is_television and (self._variant.board_size or view.awards):
            return (
                None  # Its cards would be face down, and the prompt or the result needs the room.
            )
        holder = self._lone_person or view.turn
        if view.shown_seats or not (holder and view.hand_of(holder)):
            return None
        return None if self.is_shared and holder not in self._people else holder

    def _name_large(self) -> None:
        """Name the large hand, and also its player unless it is the viewer's own."""
        holder = self.hands.holder
        is_anothers = holder and holder != self._lone_person
        self.hands.name_large(self._words.names[holder] if holder and is_anothers else "")

    def _cover(self) -> None:
        """Turn the large hand face down, if a person has uncovered it on a shared screen."""
        if self.is_shared and self._uncovered:
            self._uncovered = False
            self.hands.turn_down_large()

    def _begin(self, event: events.HandBegan) -> Animation:
        for seat in self._balances:
            if self._view and not absence(self._view, seat):
                self._update_seat(seat, seat_status.NO_STATUS)
        self._chips.clear()
        self._showdown.clear()
        yield from self.hands.discard_all()
        if event.raised_to:
            blinds = Blinds(event.raised_to, max(event.antes, default=0))
            yield self._level_banner(tr("New blinds: {blinds}"), blinds)
        self._give_markers((event.button, *(seat for seat, _ in event.blinds)))
        if antes := {seat: ante for seat, ante in enumerate(event.antes, 1) if ante}:
            self._add_to_balances({seat: -ante for seat, ante in antes.items()})
            yield from self._chips.ante(antes)
        yield from self._stake(dict(event.blinds))

    def _deal_board(self, board: tuple[Card, ...], tell: Tell) -> Animation:
        # The new cards are told once they are face up, and until then the last news is outdated.
        self.prompt.show_text("")
        if self._showdown.has_begun:
            yield from self._showdown.deal_board(board, tell)
            return
        yield from self.hands.deal_board(board)
        self._name_large()
        tell()
        yield AnimationStep(timing.READ)

    def _level_banner(self, words: str, blinds: Blinds) -> AnimationStep:
        tick = self.banner(words.format(blinds=blinds_words(blinds)), self._middle.pots.center())
        return AnimationStep(_LEVEL_MS, tick, "level")

    def _move(self, move: PlayedMove) -> Animation:
        seat = move.seat
        self._update_seat(seat, seat_status.status_of(move), present=move.kind != "fold")
        if move.kind == "fold":
            yield from self.hands.discard(seat)
        elif move.kind == "check":
            yield AnimationStep(timing.GLANCE, sound="flip")
        else:
            staked = 0 if move.kind == "call" else self._chips.stakes[seat].amount
            yield from self._stake({seat: move.amount - staked})
        if move.all_in:
            yield AnimationStep(timing.READ)

    def _stake(self, amounts: Mapping[int, int]) -> Animation:
        self._add_to_balances({seat: -amount for seat, amount in amounts.items()})
        yield from self._chips.stake(amounts)

    def _pay_out(self, award: events.PotWon, tell: Tell) -> Animation:
        chips = self._chips
        self._give_markers(())
        if self._showdown.has_begun:
            yield from self._showdown.light_winners(award, chips.awards, chips.pot_count)
        tell()
        self.prompt.show_text("")  # It would repeat the pot's own sentence.
        yield from chips.pay(award, "win" if self._people & {*award.winners} else "chips")
        for seat in award.winners:
            self._balances[seat] += award.shares[seat - 1]
            won = sum(each.shares[seat - 1] for each in chips.awards)
            self._update_seat(seat, seat_status.winning(won))

    def _depart(self, event: Left | KnockedOut) -> Animation:
        seat = event.seat
        self._update_seat(seat, seat_status.departure(self._balances[seat]), present=False)
        if not self._chips.awards:  # To leave during a hand is to fold.
            yield from self.hands.discard(seat)
        yield AnimationStep(timing.READ, sound="chips" if isinstance(event, Left) else "out")

    def _give_markers(self, seats: Sequence[int]) -> None:
        """Put the button and the blinds' markers at these seats, and hide any that are left."""
        self._marked_seats = seats
        for index, marker in enumerate(self._markers):
            seat = seats[index] if index < len(seats) else None
            if seat:
                marker.give_to(self._words.names[seat])
                self.put_at(marker, self._layouts[seat].markers[seats[:index].count(seat)])
            marker.setVisible(seat in self.on_felt)

    def _add_to_balances(self, amounts: Mapping[int, int]) -> None:
        for seat, amount in amounts.items():
            self._balances[seat] += amount
            plate, balance = self.seats[seat], self._balances[seat]
            plate.set_state(plate.state._replace(score=money(balance), points=balance))

    def _update_seat(
        self, seat: int, status: SeatStatus, *, present: bool = True, to_play: bool = False
    ) -> None:
        """Show the seat's balance and status. That of an all-in or a win stands out."""
        stands_out = status[1] in ("bad", "good")
        balance = self._balances[seat]
        state = SeatState(money(balance), *status, to_play, present, stands_out, balance)
        self.seats[seat].set_state(state)
