"""The state and the play of In-Between.

A round is the play on one deal of two cards. Its opener is the player who has the first turn. In
one orbit, every player opens one round. `asked` is the seat, if any, that has run out of money and
must decide whether to buy back in.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from msgspec import field

from acey_qt.games.common.cash.game import CashGame
from acey_qt.games.common.events import KnockedOut, Left, Reshuffled
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.actions import ACTIONS, Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import LENGTHS, PRESETS, Gap, InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.cards import ACE, RANKS, Card
from acey_qt.model.player import Player
from acey_qt.model.standings import Settlement, Standing, payments_for
from acey_qt.model.steps import Action, Ending, Event
from acey_qt.model.validation import Count, Money, MoneyChange, distinct, require


class SharedPot(Settlement, frozen=True):
    """The settlement of a game whose players put up the pot, and share what is left of it."""

    pot: int = 0


class InBetween(CashGame[InBetweenRules, InBetweenView], kw_only=True, tag="in-between"):
    """A game in which each player bets against the pot that the next card falls between two."""

    key: ClassVar = "in-between"
    title: ClassVar = QT_TR_NOOP("In-Between")
    summary: ClassVar = QT_TR_NOOP("Bet that the next card falls between two.")
    seats: ClassVar = range(1, 11)
    fewest_playing: ClassVar = 1
    presets: ClassVar = PRESETS
    lengths: ClassVar = LENGTHS
    action_types: ClassVar = ACTIONS
    event_types: ClassVar = events.EVENTS
    view_type: ClassVar = InBetweenView

    pot: Money = 0
    cards: tuple[Card, ...] = ()
    gap: Gap | None = None
    opener: int = 1  # This seat had the first turn of the round.
    turn: int = 1
    orbits_done: Count = 0
    played: set[int] = field(default_factory=set)  # These seats have had a turn in this round.
    passed: set[int] = field(default_factory=set)  # These seats have passed since the last bet.
    # This holds each seat's last win or loss, which is 0 for a pass.
    last_changes: dict[int, MoneyChange] = field(default_factory=dict)
    resting: set[int] = field(default_factory=set)  # These seats do not play in this round.
    # This is set from the end of a turn until the next begins, which may wait for buy-backs.
    turn_ended: Literal["won", "not won"] | None = None
    shared: Money = 0  # This is the pot that the players shared at the end.

    @property
    def rounds_played(self) -> int:
        return self.round if self.played else self.round - 1

    @property
    def actor(self) -> int | None:
        return None if self.over else self.asked or self.turn

    @property
    def newcomers_share(self) -> int:
        return self.rules.share_of_pot(self.pot, len(self.players))

    @classmethod
    def results_in(cls, rules: InBetweenRules, view: InBetweenView) -> tuple[int, ...]:
        """Return each seat's result, including its share of the pot if the game ended now."""
        share = rules.share_of_pot(view.pot, len(view.balances))
        return tuple(result + share for result in super().results_in(rules, view))

    def begin(self) -> tuple[Event, ...]:
        for player in self.players:
            player.balance = self.rules.balance
        self.deck.shuffle()
        if self.rules.pot_from == "players":
            return events.PotPutUp(self._pay_in()), *self._deal()
        self.pot = self.rules.pot
        return tuple(self._deal())

    def view(self) -> InBetweenView:
        unseen = [0] * len(RANKS)
        for card in self.deck.cards:
            unseen[card.rank - 1] += 1
        actor, orbits = self.actor, self.rules.orbits
        least, most = self.rules.bet_limits(self.player(actor or self.turn).balance, self.pot)
        return InBetweenView(
            round=self.round,
            turn=actor,
            actor=actor,
            deck=len(self.deck),
            over=self.over,
            **self._seat_fields(),
            cards=self.cards,
            gap=self.gap,
            pot=self.pot,
            last_changes=tuple([self.last_changes.get(player.number) for player in self.players]),
            unseen=tuple(unseen),
            min_bet=least,
            max_bet=most,
            may_pass=self.rules.may_pass,
            rounds_left=self._rounds_left(),
            orbit=(min(self.orbits_done + 1, orbits), orbits) if orbits else None,
        )

    def standings(self) -> tuple[Standing, ...]:
        sort_keys, left_early = [], []
        for player, share in zip(self.players, self._pot_shares(), strict=True):
            playing, result = self._result_sort_key(player)
            # Shares of the pot can differ by a dollar, which must not decide a place.
            sort_keys.append((playing, result - share))
            if self.has_set_length and not player.active and player.balance > share:
                left_early.append(player.number)
        return self._standings(sort_keys, left_early)

    @classmethod
    def is_for_money(cls, rules: InBetweenRules) -> bool:
        return rules.pot_from == "players"

    def settlement(self) -> Settlement:
        if self.rules.pot_from == "house":
            return Settlement([], self.pot - self.rules.pot)
        return SharedPot(
            payments_for(self.standings()), in_cents=self.rules.has_buy_in, pot=self.shared
        )

    def check(self) -> None:
        super().check()
        held = self.pot + sum(player.balance for player in self.players)
        from_house = self.rules.pot if self.rules.pot_from == "house" else 0
        require(
            held == from_house + sum(map(self.brought, self.seat_numbers)),
            all(
                self.player(seat).balance or self._rebuys_left(seat)
                for seat in self._active_seats()
            ),
            self.over or self._next_round_seats(),
            distinct([*self.cards, *self.deck.cards]),
            {self.turn, self.opener, *self.played, *self.passed} <= set(self.seat_numbers),
            self.over or self.asked or (len(self.deck) >= 2 and not self.turn_ended),
            self.over or self.turn_ended or (self.turn in self._playing() and len(self.deck) >= 2),
            not self.over or self.rules.pot_from == "house" or not self.pot,
        )

    def _move(self, action: Action) -> Iterator[Event]:
        player = self.player(self.turn)
        match action:
            case CallAce(high):
                yield events.AceCalled(player.number, high)
                yield from self._deal(first_ace_high=high)
            case Bet():
                yield (settled := self._settle(player, action))
                self._end_turn(won=settled.outcome == "win")
                yield from self._knock_out()
                if not self.pot:
                    yield events.Refilled(self._pay_in())
                    yield from self._knock_out()
            case Pass():
                self.passed.add(player.number)
                self.last_changes[player.number] = 0
                self._end_turn(won=False)
                yield events.Passed(player.number)

    def _depart(self, seat: int) -> Iterator[Event]:
        self._unseat(seat)
        if seat == self.turn and not self.turn_ended:
            self._end_turn(won=False)
        balance = self.player(seat).balance
        yield Left(seat, balance) if balance else KnockedOut(seat)

    def _admit_newcomer(self) -> None:
        self.resting.add(len(self.players) + 1)
        self.pot += self.newcomers_share

    def _end_turn(self, *, won: bool) -> None:
        self.played.add(self.turn)
        self.turn_ended = "won" if won else "not won"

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

    def _pay_in(self) -> tuple[int, ...]:
        """Make the players fill the empty pot, and return what each seat paid."""
        paid = tuple(min(self.rules.refill, p.balance) if p.active else 0 for p in self.players)
        for player, payment in zip(self.players, paid, strict=True):
            player.balance -= payment
        self.pot = sum(paid)
        return paid

    def _play_to_next_decision(self) -> Iterator[Event]:
        if self.asked:
            return
        if ending := self._ending():
            yield from self._finish(ending)
            return
        # A player who comes back may have to buy back in first.
        yield from self._recall_sitting_out()
        if self.asked or not self.turn_ended:
            return
        won = self.turn_ended == "won"
        self.turn_ended = None
        if won or self._round_is_over():
            yield from self._next_round()
        else:
            self.turn = _next_seat(self.turn, self._playing())
            yield from self._reshuffle_if_low()

    def _ending(self) -> Ending | None:
        """Return why the game must end now, or None if it goes on."""
        if not (funded := self._funded_seats()):
            return "empty"
        if self.rules.last_standing and len(funded) == 1 and len(self.starting_players) > 1:
            return "alone"
        return "computers" if self._lacks_a_person(funded) else None

    def _finish(self, ending: Ending) -> Iterator[Event]:
        if self.rules.pot_from == "players":
            self.shared, self.pot = self.pot, 0
            for player, share in zip(self.players, self._pot_shares(), strict=True):
                player.balance += share
            yield events.PotShared(self._pot_shares())
        yield self._end(ending)

    def _call_off(self) -> Iterator[Event]:
        return self._finish("ended")

    def _pot_shares(self) -> tuple[int, ...]:
        """Return each seat's share of the last pot. The first seats get the remainder."""
        each, remainder = divmod(self.shared, len(self.players))
        return tuple([each + 1 if seat <= remainder else each for seat in self.seat_numbers])

    def _round_is_over(self) -> bool:
        if self.gap is None or self.rules.round_ends == "turn":
            return True
        if self.rules.round_ends == "win" and self.gap.winnable:
            return self.passed.issuperset(self._playing())
        return self.played.issuperset(self._playing())

    def _next_round(self) -> Iterator[Event]:
        opener = _next_seat(self.opener, self._next_round_seats())
        if opener <= self.opener:  # The opening has gone once round the table.
            self.orbits_done += 1
        if 0 < self.rules.orbits <= self.orbits_done:
            yield from self._finish("length")
            return
        self.round += 1
        self.opener = self.turn = opener
        self.resting = set(self.away)
        self.unplayed &= self.away
        self.played.clear()
        self.passed.clear()
        self.cards, self.gap = (), None
        yield from self._deal()

    def _deal(self, *, first_ace_high: bool = False) -> Iterator[Event]:
        """Deal until there are two cards to bet on, or an ace that waits for its call."""
        while self.gap is None:
            after_call = bool(self.cards)
            if not after_call:
                yield from self._reshuffle_if_low()
                self.cards = (self.deck.draw(),)
                if self.rules.aces == "call" and self.cards[0].rank == ACE:
                    yield events.AceDealt(self.round, self.cards[0])
                    return
            cards = (self.cards[0], self.deck.draw())
            gap = self.rules.gap(*cards, first_ace_high=first_ace_high)
            put_aside = not gap.winnable and self.rules.no_gap == "redeal"
            self.cards, self.gap = ((), None) if put_aside else (cards, gap)
            yield events.CardsDealt(self.round, cards, gap, after_call, put_aside)
        yield from self._reshuffle_if_low()

    def _reshuffle_if_low(self) -> Iterator[Event]:
        if len(self.deck) <= self.rules.reshuffle_at:
            self.deck.shuffle(without=self.cards)
            yield Reshuffled(len(self.deck))

    def _playing(self) -> list[int]:
        """Return the seats that take turns in this round."""
        return [seat for seat in self._funded_seats() if seat not in self.resting]

    def _rounds_left(self) -> int | None:
        """Return how many rounds follow this one, or None if the game has no set length."""
        if not self.rules.orbits:
            return None
        coming = self._next_round_seats()
        whole_orbits = max(0, self.rules.orbits - self.orbits_done - 1)
        return whole_orbits * len(coming) + sum(seat > self.opener for seat in coming)


def _next_seat(seat: int, seats: Sequence[int]) -> int:
    """Return the first of `seats` that comes after `seat` round the table."""
    return next((other for other in seats if other > seat), seats[0])
