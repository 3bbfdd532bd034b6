"""The play of a poker game, for any variant.

A hand is played in streets: on each, cards may be dealt, and then the players bet or draw. The
stage is the name of the current street, or RESULT once the pots are paid. `round` counts hands.

`blinds.py` has what lasts from hand to hand, such as the button and the level of the blinds.
The board is the face-up cards that all players share. A stake is what a seat has bet on this
street, and a stack is the money that it has left. At the showdown, the players who have not folded
compare hands.
"""

from collections.abc import Iterator
from typing import ClassVar, cast

from msgspec import field, structs

from acey_qt.games.common.actions import Keep, NextHand
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.actions import (
    ACTIONS,
    Call,
    Check,
    Fold,
    NextLevel,
    RaiseTo,
    ShowHand,
    TopUp,
)
from acey_qt.games.common.betting.model.blinds import BlindsGame
from acey_qt.games.common.betting.model.counting import with_finished_hand, with_shown
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.pots import Pot, award, pots_of
from acey_qt.games.common.betting.model.round import BettingRound
from acey_qt.games.common.betting.model.rules import (
    LENGTHS,
    BettingRulesT,
)
from acey_qt.games.common.betting.model.showdown import beaten_in_turn, last_bettor, shown_seats
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.common.betting.model.variant import RESULT, Street, Variant
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.player import Player
from acey_qt.model.standings import Standing
from acey_qt.model.steps import Action, Event, Seats
from acey_qt.model.validation import Count, Money, distinct, require


class BettingGame(BlindsGame[BettingRulesT, BettingViewT], kw_only=True):
    """Plays the streets of its view's variant. A subclass adds the moves of any draw."""

    fewest_playing: ClassVar = 2
    lengths: ClassVar = LENGTHS
    action_types: ClassVar[tuple[type[Action], ...]] = ACTIONS
    event_types: ClassVar[tuple[type[Event], ...]] = (*events.EVENTS, events.BoardDealt)
    view_type: ClassVar[type[BettingView]]

    stage: str = RESULT
    turn: int = 1
    paid: list[Money] = field(default_factory=list)  # what each seat has put in during this hand
    hands: dict[int, list[Card]] = field(default_factory=dict)  # of those still in the hand
    betting: BettingRound | None = None
    moves: tuple[PlayedMove, ...] = ()
    awards: tuple[events.PotWon, ...] = ()  # the pots paid out; empty until the hand is over
    # For each seat that has left or gone out: in which hand, and with what it began that hand.
    gone: dict[int, tuple[Count, Money]] = field(default_factory=dict)
    board: tuple[Card, ...] = ()
    mucked: tuple[int, ...] = ()
    showed: tuple[int, ...] = ()  # These seats have turned their cards up by choice.
    tallies: tuple[Tally, ...] = ()

    @property
    def variant(self) -> Variant:
        return self.view_type.variant

    @property
    def asked(self) -> int | None:
        """The seat that must decide whether to buy back in. Nobody is asked during a hand."""
        return super().asked if self.awards else None

    @property
    def rounds_played(self) -> int:
        return self.round if self.awards else self.round - 1

    @property
    def actor(self) -> int | None:
        if self.over:
            return None
        if self.stage != RESULT:
            return self.turn
        # A person sets the pace between hands, so that a result stays until it has been read.
        return self.asked or min(
            self._next_round_seats(), key=lambda seat: not self.player(seat).is_person
        )

    @classmethod
    def places_leavers_last(cls, rules: BettingRulesT) -> bool:
        return bool(rules.hands) or rules.has_prizes or not (rules.rebuys or rules.top_up)

    def refusal(self, action: Action) -> str | None:
        if (refusal := super().refusal(action)) or not isinstance(action, ShowHand):
            return refusal
        if not self.player(action.seat).is_person:
            return tr("A computer player shows its cards only when it must.")
        if not self.view().may_show(action.seat):
            return tr("Only a hand that is still in and face down at a result can be shown.")
        return None

    def begin(self) -> tuple[Event, ...]:
        for player in self.players:
            player.balance = self.rules.balance
        return (*self._deal(), *self._play_to_next_decision())

    def view(self) -> BettingViewT:
        betting, seats = self.betting, self.seat_numbers
        stacks = self._stacks() if betting else {}
        blinds, hands_per_level = self.blinds, self.rules.hands_per_level
        blinds_rise = self.rules.blinds_rise
        next_level = max(self.level + 1, self.clock_level)
        view = self.view_type(
            round=self.round,
            turn=self.asked if self.over or self.awards else self.turn,
            actor=self.actor,
            deck=len(self.deck),
            over=self.over,
            stage=self.stage,
            button=self.button,
            limit=self.rules.betting,
            big_blind=blinds.big,
            last_round=self.rules.hands,
            **self._seat_fields(),
            began_with=self.began_with,
            paid=tuple(self.paid),
            stakes=tuple([betting.stake(seat) if betting else 0 for seat in seats]),
            hands=self._hands(),
            moves=self.moves,
            to_call=betting.to_call(self.turn, stacks) if betting else 0,
            raise_to=betting.raises(self.turn, stacks, self.rules.betting, sum(self.paid))
            if betting
            else None,
            awards=self.awards,
            board=self.board,
            mucked=self.mucked,
            showed=self.showed,
            ante=blinds.ante,
            blind_seats=(self._small_blind_seat(), self.big_blind_seat),
            topping_up=tuple(sorted(self.topping_up)),
            level=self.level if blinds_rise else 0,
            next_blinds=self.rules.blinds_at(next_level) if blinds_rise else None,
            level_hands_left=hands_per_level and self.level * hands_per_level - self.round + 1,
            clock_level=self.clock_level if self.rules.level_minutes else 0,
            tallies=self.tallies,
            prizes=self.prizes,
        )
        return cast(BettingViewT, view)

    def standings(self) -> tuple[Standing, ...]:
        def by_survival(player: Player) -> tuple[int, ...]:
            """Rank those still playing by balance, and below them the others by when they went."""
            is_in = player.active and (player.balance or player.number not in self.gone)
            return (1, player.balance) if is_in else (0, *self.gone[player.number])

        brings_more = (self.rules.rebuys or self.rules.top_up) and not self.rules.has_prizes
        sort_key = self._result_sort_key if brings_more else by_survival
        leavers_last = self.places_leavers_last(self.rules)
        left_early = [p.number for p in self.players if leavers_last and p.balance and not p.active]
        return self._standings([sort_key(player) for player in self.players], left_early)

    def check(self) -> None:
        super().check()
        view, betting = self.view(), self.betting
        require(
            view.pot + sum(view.balances) == sum(map(self.brought, self.seat_numbers)),
            distinct([*self.deck.cards, *self.board, *self._held_cards()]),
            len(self.deck) + len(self.board) >= self.variant.board_size,
            set(self.hands) <= set(self.seat_numbers),
            (betting is not None) == view.betting,
            self.over or self.asked or len(self._active_seats()) >= 2,
            self.over or not self.awards or self.asked or len(self._next_round_seats()) >= 2,
            self.over
            or all(
                each.balance or each.number in self.hands or self._rebuys_left(each.number)
                for each in self.players
                if each.active
            ),
            self.awards or all(self.player(seat).active for seat in self.hands),
        )
        if betting:
            require(betting.full_raise >= 2, max(view.stakes) <= betting.bet)
            require({*betting.stakes, *betting.moved_at} <= set(self.seat_numbers))

    def _move(self, action: Action) -> Iterator[Event]:
        match action:
            case NextHand():
                yield from self._top_up()
                yield from self._deal(risen=self._count_next_hand())
            case NextLevel() | TopUp():
                yield from super()._move(action)
            case ShowHand(seat):
                self.showed += (seat,)
                self.tallies = with_shown(self.view(), seat)
                yield structs.replace(self._shown([seat]), by_choice=True)
            case _:
                yield from self._take_turn(action)
                yield from self._go_on(self.turn)

    def _take_turn(self, action: Action) -> Iterator[Event]:
        match action:
            case Fold():
                del self.hands[self.turn]
                yield self._note(PlayedMove(self.turn, self.stage, "fold"))
            case Check() | Call() | RaiseTo():
                yield self._bet(action)
            case _:
                yield from self._draw(action)

    def _move_of_absent_player(self) -> Action:
        if not self.betting:
            return Keep()
        return Fold() if self.betting.to_call(self.turn, self._stacks()) else Check()

    def _draw(self, action: Action) -> Iterator[Event]:
        """Play a move on a draw street, and `_note` it. Only a game with a draw needs this."""
        raise NotImplementedError

    def _depart(self, seat: int) -> Iterator[Event]:
        folds = seat in self.hands and not self.awards
        if folds:
            del self.hands[seat]
            self._note(PlayedMove(seat, self.stage, "fold"))
        self._unseat(seat)
        balance = self.player(seat).balance
        yield Left(seat, balance) if balance or folds else KnockedOut(seat)
        if folds:
            yield from self._go_on(self.turn - 1)  # The current seat is tried first.

    def _admit_newcomer(self) -> None:
        self.began_with += (0,)
        self.paid.append(0)
        self.awards = tuple(structs.replace(won, shares=(*won.shares, 0)) for won in self.awards)

    def _play_to_next_decision(self) -> Iterator[Event]:
        if not self.awards or self.asked:
            return
        if len(funded := self._funded_seats()) < 2:
            yield self._end("alone")
        elif 0 < self.rules.hands <= self.round:
            yield self._end("length")
        elif self._lacks_a_person(funded):
            yield self._end("computers")
        else:
            yield from self._recall_sitting_out()

    def _call_off(self) -> Iterator[Event]:
        if not self.awards:
            for seat in self.seat_numbers:
                self._pay(seat, -self.paid[seat - 1])
        self.betting = None
        yield from super()._call_off()

    def _deal(self, *, risen: bool = False) -> Iterator[Event]:
        (big_blind, ante), dealt_in = self.blinds, self._seat_the_hand()
        small_seat, big_seat = self._small_blind_seat(), self.big_blind_seat
        for seat in self._funded_seats():  # They may have bought back in.
            self.gone.pop(seat, None)
        street = self.variant.streets[0]
        self.stage = street.stage
        self.moves = self.awards = self.board = self.mucked = self.showed = ()
        self.paid = [0] * len(self.players)
        for seat in dealt_in:
            self._pay(seat, ante)
        antes = tuple(self.paid) if ante else ()
        self.betting = betting = BettingRound(big_blind, self._full_raise(street))
        for seat, due in ((small_seat, big_blind // 2), (big_seat, big_blind)):
            betting.stakes[seat] = self._pay(seat, due)
        blinds = ((small_seat, betting.stake(small_seat)), (big_seat, betting.stake(big_seat)))
        yield events.HandBegan(self.round, self.button, blinds, big_blind if risen else 0, antes)
        self.deck.shuffle()
        self.hands = {seat: [] for seat in dealt_in}
        yield from self._deal_cards(street)
        yield from self._go_on(self._seat_before_opener(street))

    def _deal_cards(self, street: Street) -> Iterator[Event]:
        if street.hand_cards:
            for seat in sorted(self.hands):
                self.hands[seat] += [self.deck.draw() for _ in range(street.hand_cards)]
            yield events.Dealt(self._hands())
        if street.board_cards:
            self.board += tuple(self.deck.draw() for _ in range(street.board_cards))
            yield events.BoardDealt(self.board)

    def _bet(self, action: Check | Call | RaiseTo) -> Event:
        assert self.betting
        seat, betting = self.turn, self.betting
        wanted = action.amount if isinstance(action, RaiseTo) else betting.bet
        cost = self._pay(seat, wanted - betting.stake(seat))
        if isinstance(action, RaiseTo):
            move = PlayedMove(seat, self.stage, "raise" if betting.bet else "bet", wanted)
        else:
            move = PlayedMove(seat, self.stage, "call" if cost else "check", cost)
        betting.move(seat, betting.stake(seat) + cost)
        return self._note(move if self.player(seat).balance else move._replace(all_in=True))

    def _go_on(self, last: int) -> Iterator[Event]:
        """Give the turn to the next player after that seat, going on to new streets if needed."""
        turned_up = False
        while len(self.hands) > 1:
            if waiting := self._next_to_move(last):
                self.turn = last = waiting
                if waiting not in self.absent & self.away:
                    return
                yield from self._take_turn(self._move_of_absent_player())
                continue
            if not (later_streets := self.variant.streets_after(self.stage)):
                break
            street = later_streets[0]
            yield from self._end_street()
            self.stage, last = street.stage, self._seat_before_opener(street)
            self.betting = None if street.is_draw else BettingRound(0, self._full_raise(street))
            anyone_moves = self._next_to_move(last) is not None
            if anyone_moves or street.hand_cards or street.board_cards:
                yield self._stage_began()
            only_board_to_come = not any(each.is_draw or each.hand_cards for each in later_streets)
            # If nobody can bet any more, the hands are shown before the rest of the board.
            if street.board_cards and only_board_to_come and not (anyone_moves or turned_up):
                turned_up = True
                yield self._shown(self._showdown_order())
            yield from self._deal_cards(street)
        yield from self._end_street()
        self.stage = RESULT
        yield self._stage_began()
        yield from self._settle(turned_up=turned_up)

    def _next_to_move(self, last: int) -> int | None:
        if betting := self.betting:
            stacks = self._stacks()
            return next((s for s in self._after(last) if betting.must_move(s, stacks)), None)
        moved = {move.seat for move in self.moves if move.stage == self.stage}
        return next((s for s in self._after(last) if s in self.hands and s not in moved), None)

    def _seat_before_opener(self, street: Street) -> int:
        """Return the seat after which the search for the street's first player starts."""
        return self.button if street.opens_after == "button" else self.big_blind_seat

    def _full_raise(self, street: Street) -> int:
        return street.full_raise(self.rules.betting, self.blinds.big)

    def _end_street(self) -> Iterator[Event]:
        """End the round of bets, and give back any part of a stake that nobody matched."""
        if self.betting:
            seat, excess = self.betting.unmatched()
            if excess and self.player(seat).active:
                self._pay(seat, -excess)
                yield events.Returned(seat, excess)
        self.betting = None

    def _stage_began(self) -> Event:
        return events.StageBegan(self.stage, tuple([pot.amount for pot in self._pots()]))

    def _showdown_order(self) -> list[int]:
        bettor = last_bettor(self.variant, self.moves)
        order = self._after(bettor - 1 if bettor else self.button)
        return [seat for seat in order if seat in self.hands]

    def _shown_seats(self) -> Seats:
        in_hand = [seat in self.hands for seat in self.seat_numbers]
        return shown_seats(in_hand, self.mucked, self.showed)

    def _shown(self, order: list[int]) -> events.Shown:
        """Return the event in which these seats show or muck, in this order."""
        seats = self._shown_seats().intersection(order)
        hands = (hand if seat in seats else () for seat, hand in enumerate(self._hands(), 1))
        return events.Shown(tuple(hands), self.board, tuple(order))

    def _settle(self, *, turned_up: bool) -> Iterator[Event]:
        """Hold any showdown and pay the pots. If `turned_up`, the hands are already shown."""
        variant, board = self.variant, self.board
        best = {seat: variant.best_cards(hand, board) for seat, hand in self.hands.items()}
        if len(self.hands) > 1 and not turned_up:
            order = self._showdown_order()
            if self.rules.showdown == "muck" and all(self._stacks().values()):
                strengths = {seat: variant.rank(cards) for seat, cards in best.items()}
                self.mucked = beaten_in_turn(order, strengths)
            yield self._shown(order)
        shown, from_button = self._shown_seats(), self._after(self.button)
        self.awards = tuple(award(self._pots(), variant, best, board, shown, from_button))
        yield from self.awards
        for player in self.players:
            won = sum([each.shares[player.number - 1] for each in self.awards])
            player.balance += won
            self.biggest_wins[player.number] = max(won, self.biggest_wins.get(player.number, 0))
        self.tallies = with_finished_hand(self.view())
        # A prize goes by when the chips were lost, however long a buy-back stays open after that.
        for seat in self._active_seats() if self.rules.has_prizes else ():
            if not self.player(seat).balance:
                self._note_gone(seat)
        yield from self._knock_out()

    def _pay(self, seat: int, amount: int) -> int:
        """Take as much of the amount as the seat has, and return that. A negative one refunds."""
        player = self.player(seat)
        amount = min(amount, player.balance)
        player.balance -= amount
        self.paid[seat - 1] += amount
        return amount

    def _note(self, move: PlayedMove) -> Event:
        """Add a move to the hand's history, and return its event."""
        self.moves += (move,)
        return events.Moved(move)

    def _unseat(self, seat: int) -> None:
        super()._unseat(seat)
        self._note_gone(seat)

    def _note_gone(self, seat: int) -> None:
        began_with = self.began_with[seat - 1] or self.player(seat).balance
        self.gone.setdefault(seat, (self.round, began_with))

    def _hands(self) -> tuple[events.Hand, ...]:
        return tuple([tuple(self.hands.get(seat, ())) for seat in self.seat_numbers])

    def _held_cards(self) -> list[Card]:
        return [card for hand in self.hands.values() for card in hand]

    def _stacks(self) -> dict[int, int]:
        return {seat: self.players[seat - 1].balance for seat in self.hands}

    def _pots(self) -> list[Pot]:
        return pots_of(self.paid, [seat in self.hands for seat in self.seat_numbers])
