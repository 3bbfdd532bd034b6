"""The play of In-Between."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import field

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.events import KnockedOut, Left, Reshuffled
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.actions import ACTIONS, Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import PRESETS, Gap, InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.language import QT_TR_NOOP
from acey_qt.model.cards import ACE, Card
from acey_qt.model.game import Game
from acey_qt.model.player import Player
from acey_qt.model.sense import Change, Count, Money, distinct, require
from acey_qt.model.standings import Standing, places
from acey_qt.model.steps import Action, Event


class InBetween(Game[InBetweenRules, InBetweenView], kw_only=True, tag="in-between"):
    key: ClassVar = "in-between"
    title: ClassVar = QT_TR_NOOP("In-Between")
    summary: ClassVar = QT_TR_NOOP("Bet against the pot that the next card falls between two.")
    seats: ClassVar = range(1, 11)
    presets: ClassVar = PRESETS
    action_types: ClassVar = ACTIONS
    event_types: ClassVar = events.EVENTS
    view_type: ClassVar = InBetweenView

    pot: Money = 0
    cards: tuple[Card, ...] = ()
    gap: Gap | None = None
    opener: int = 1
    turn: int = 1
    orbits_done: Count = 0
    played: set[int] = field(default_factory=set)  # the seats that have had a turn this round
    passed: set[int] = field(default_factory=set)  # the seats that have passed since the last bet
    last_changes: dict[int, Change] = field(default_factory=dict)
    biggest_wins: dict[int, Money] = field(default_factory=dict)

    @property
    def actor(self) -> int | None:
        return None if self.over else self.turn

    @property
    def has_set_length(self) -> bool:
        return self.rules.orbits > 0

    def begin(self) -> tuple[Event, ...]:
        self.pot = self.rules.pot
        for player in self.players:
            player.balance = self.rules.balance
        self.deck.shuffle()
        return tuple(self._deal())

    def view(self) -> InBetweenView:
        unseen = [0] * 13
        for card in self.deck.cards:
            unseen[card.rank - 1] += 1
        least, most = self.rules.bet_limits(self.player(self.turn).balance, self.pot)
        return InBetweenView(
            round=self.round,
            turn=self.actor,
            actor=self.actor,
            deck=len(self.deck),
            over=self.over,
            cards=self.cards,
            gap=self.gap,
            pot=self.pot,
            balances=tuple([player.balance for player in self.players]),
            active=tuple([player.active for player in self.players]),
            last_changes=tuple([self.last_changes.get(player.number) for player in self.players]),
            unseen=tuple(unseen),
            min_bet=least,
            max_bet=most,
            may_pass=self.rules.may_pass,
            rounds_left=self._rounds_left(),
        )

    def standings(self) -> tuple[Standing, ...]:
        # Under a limit, walking away with a lead must not be a way to win.
        limited = self.has_set_length
        merits = [(limited and player.active, player.balance) for player in self.players]
        standings = [
            Standing(
                player.number,
                place,
                score=player.balance,
                net=player.balance - self.rules.balance,
                best=(self.biggest_wins.get(player.number, 0),),
                left_early=limited and not player.active and player.balance > 0,
            )
            for player, place in zip(self.players, places(merits), strict=True)
        ]
        return tuple(sorted(standings, key=lambda standing: standing.place))

    @classmethod
    def check_best(cls, best: tuple[int, ...]) -> None:
        require(len(best) == 1)

    def check(self) -> None:
        super().check()
        held = self.pot + sum(player.balance for player in self.players)
        require(
            held == self.rules.pot + len(self.players) * self.rules.balance,
            all(player.balance for player in self.players if player.active),
            distinct([*self.cards, *self.deck.cards]),
            {self.turn, self.opener, *self.played, *self.passed} <= set(self.seat_numbers),
            self.over or len(self.deck) >= 2,
        )

    def _play(self, action: Action) -> Iterator[Event]:
        player = self.player(self.turn)
        won = False
        match action:
            case CallAce(high):
                yield events.AceCalled(player.number, high)
                yield from self._deal(first_ace_high=high)
                return
            case Bet():
                settled = self._settle(player, action)
                won = settled.outcome == "win"
                yield settled
                yield from self._knock_out()
                yield from self._refill()
            case Pass():
                self.passed.add(player.number)
                self.last_changes[player.number] = 0
                yield events.Passed(player.number)
            case Leave():
                player.active = False
                yield Left(player.number, player.balance)
        self.played.add(player.number)
        yield from self._go_on(won)

    def _settle(self, player: Player, bet: Bet) -> events.BetSettled:
        assert self.gap
        card, seat = self.deck.draw(), player.number
        outcome = self.gap.outcome(card.rank, bet.call)
        change = self.rules.change(self.gap, outcome, bet.amount, player.balance, self.pot)
        player.balance += change
        self.pot -= change
        self.passed.clear()
        self.last_changes[seat] = change
        self.biggest_wins[seat] = max(change, self.biggest_wins.get(seat, 0))
        return events.BetSettled(seat, bet.amount, bet.call, card, outcome, change)

    def _knock_out(self) -> Iterator[Event]:
        for player in self.players:
            if player.active and player.balance == 0:
                player.active = False
                yield KnockedOut(player.number)

    def _refill(self) -> Iterator[Event]:
        if self.pot:
            return
        paid = tuple(min(self.rules.refill, p.balance) if p.active else 0 for p in self.players)
        for player, share in zip(self.players, paid, strict=True):
            player.balance -= share
        self.pot = sum(paid)
        yield events.Refilled(paid)
        yield from self._knock_out()

    def _go_on(self, won: bool) -> Iterator[Event]:
        people = [player for player in self.players if player.is_person]
        if not self._seated():
            yield self._end("empty")
        elif people and not any(person.active for person in people):
            yield self._end("computers")
        elif won or self._round_is_over():
            yield from self._next_round()
        else:
            self.turn = self._seat_after(self.turn)
            yield from self._check_deck()

    def _round_is_over(self) -> bool:
        if self.gap is None or self.rules.round_ends == "turn":
            return True
        if self.rules.round_ends == "win" and self.gap.winnable:
            return self.passed.issuperset(self._seated())
        return self.played.issuperset(self._seated())

    def _next_round(self) -> Iterator[Event]:
        opener = self._seat_after(self.opener)
        self.orbits_done += opener <= self.opener
        if 0 < self.rules.orbits <= self.orbits_done:
            yield self._end("length")
            return
        self.round += 1
        self.opener = self.turn = opener
        self.played.clear()
        self.passed.clear()
        self.cards, self.gap = (), None
        yield from self._deal()

    def _deal(self, *, first_ace_high: bool = False) -> Iterator[Event]:
        """Deal until there are two cards to bet on, or an ace that waits for its call."""
        while self.gap is None:
            after_call = bool(self.cards)
            if not after_call:
                yield from self._check_deck()
                self.cards = (self.deck.draw(),)
                if self.rules.aces == "call" and self.cards[0].rank == ACE:
                    yield events.AceDealt(self.round, self.cards[0])
                    return
            cards = (self.cards[0], self.deck.draw())
            gap = self.rules.gap(*cards, first_ace_high=first_ace_high)
            put_aside = not gap.winnable and self.rules.no_gap == "redeal"
            self.cards, self.gap = ((), None) if put_aside else (cards, gap)
            yield events.CardsDealt(self.round, cards, gap, after_call, put_aside)
        yield from self._check_deck()

    def _check_deck(self) -> Iterator[Event]:
        if len(self.deck) <= self.rules.reshuffle_at:
            self.deck.shuffle(without=self.cards)
            yield Reshuffled(len(self.deck))

    def _seated(self) -> list[int]:
        return [player.number for player in self.players if player.active]

    def _seat_after(self, seat: int) -> int:
        seated = self._seated()
        return next((other for other in seated if other > seat), seated[0])

    def _rounds_left(self) -> int | None:
        if not self.rules.orbits:
            return None
        seated = self._seated()
        whole_orbits = max(0, self.rules.orbits - self.orbits_done - 1)
        return whole_orbits * len(seated) + sum(seat > self.opener for seat in seated)
