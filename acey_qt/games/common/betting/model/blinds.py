"""What a poker game keeps from hand to hand: who pays the blinds, their level, and top-ups.

The button is the seat of the nominal dealer. The blinds are the two forced bets that open a hand.
"""

from collections.abc import Iterator, Sequence

from msgspec import field, structs

from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.actions import NextLevel, TopUp
from acey_qt.games.common.betting.model.rules import LAST_LEVEL_TO_JOIN, BettingRulesT, Blinds
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.cash.game import CashGame
from acey_qt.games.common.cash.records import Join
from acey_qt.games.common.cash.stakes import prize_list, prizes_won
from acey_qt.i18n.translation import tr
from acey_qt.model.standings import Standing
from acey_qt.model.steps import Action, Event
from acey_qt.model.validation import Count, Money, require


class BlindsGame(CashGame[BettingRulesT, BettingViewT], kw_only=True):
    """The base of `BettingGame`, which prepares the table for each hand. `round` counts hands."""

    button: int = 1
    big_blind_seat: int = 1
    began_with: tuple[Money, ...] = ()  # each balance at the deal; 0 for a seat not dealt in
    passed_by: set[int] = field(default_factory=set)  # They were away for their big blind.
    # These seats were dealt in while they sat out, and so check or fold without being asked.
    absent: set[int] = field(default_factory=set)
    # Where levels go by the clock, these are the level of this hand and that of the next deal.
    dealt_level: Count = 1
    clock_level: Count = 1
    topping_up: set[int] = field(default_factory=set)  # They have asked since the last deal.
    topped_up: dict[int, Money] = field(default_factory=dict)  # all that each seat has added

    @property
    def level(self) -> int:
        hands = self.rules.hands_per_level
        return (self.round - 1) // hands + 1 if hands else self.dealt_level

    @property
    def blinds(self) -> Blinds:
        return self.rules.blinds_at(self.level)

    @property
    def prizes(self) -> tuple[int, ...]:
        """The cents for each place that has a prize."""
        if not self.rules.has_prizes:
            return ()
        pool = self.rules.buy_in * (len(self.players) + sum(self.rebought.values()))
        return prize_list(self.rules.prizes, pool, len(self.players))

    @classmethod
    def is_for_money(cls, rules: BettingRulesT) -> bool:
        return rules.has_buy_in or not rules.blinds_rise

    def brought(self, seat: int) -> int:
        return super().brought(seat) + self.topped_up.get(seat, 0)

    def refusal(self, action: Action) -> str | None:
        if refusal := super().refusal(action):
            return refusal
        match action:
            case NextLevel() if not self.rules.level_minutes:
                return tr("The levels of this game do not go by the clock.")
            case TopUp() if not self.rules.top_up:
                return tr("These rules do not allow topping up.")
            case TopUp(seat) if seat in self.topping_up:
                return tr("That top-up has been asked for already.")
            case Join() if self.rules.has_levels and self.level > LAST_LEVEL_TO_JOIN:
                return tr("Nobody can join after level {level}.").format(level=LAST_LEVEL_TO_JOIN)
        return None

    def check(self) -> None:
        # The view, which the base class checks, looks for the small blind's seat.
        require(self.big_blind_seat in self.seat_numbers, sum(map(bool, self.began_with)) >= 2)
        super().check()
        named_seats = {*self.passed_by, *self.absent, *self.topped_up}
        require(named_seats <= set(self.seat_numbers), 1 <= self.dealt_level <= self.clock_level)

    def _move(self, action: Action) -> Iterator[Event]:
        match action:
            case NextLevel():
                self.clock_level += 1
                yield events.LevelCalled(self.clock_level, self.rules.blinds_at(self.clock_level))
            case TopUp(seat):
                self.topping_up.add(seat)
                yield events.TopUpAsked(seat)

    def _with_cash(self, by_seat: Sequence[Standing]) -> list[Standing]:
        if not self.rules.has_prizes:
            return super()._with_cash(by_seat)
        won = prizes_won(self.prizes, [each.place for each in by_seat])
        cost = 100 * self.rules.buy_in
        return [
            structs.replace(each, prize=prize, cash=prize - cost * (1 + each.rebuys))
            for each, prize in zip(by_seat, won, strict=True)
        ]

    def _seat_change_refusal(self) -> str | None:
        fixed = tr("Nobody can join or sit out in a game whose blinds double.")
        return fixed if self.rules.double_every else None

    def _top_up(self) -> Iterator[Event]:
        """Top up those who have asked, and any computer player that is below half."""
        full = self.rules.balance
        for seat in self._funded_seats() if self.rules.top_up else ():
            player = self.player(seat)
            is_low = not player.is_person and 2 * player.balance < full
            if (is_low or seat in self.topping_up) and (amount := full - player.balance) > 0:
                player.balance = full
                self.topped_up[seat] = self.topped_up.get(seat, 0) + amount
                yield events.ToppedUp(seat, amount)
        self.topping_up.clear()

    def _count_next_hand(self) -> bool:
        """Go on to the next hand's number and level, and return whether the level has risen."""
        before = self.level
        self.round += 1
        self.dealt_level = self.clock_level
        return self.level > before

    def _seat_the_hand(self) -> list[int]:
        """Move the blinds and the button on, and return the seats that are dealt in."""
        dealt_in = self._move_the_blind()
        self.absent = self.away.intersection(dealt_in)
        self.began_with = tuple([p.balance if p.number in dealt_in else 0 for p in self.players])
        small = self._small_blind_seat()
        self.button = small if len(dealt_in) == 2 else dealt_in[dealt_in.index(small) - 1]
        return dealt_in

    def _move_the_blind(self) -> list[int]:
        """Move the big blind on, and return the seats that are dealt in.

        A player who sits out when the big blind passes their seat is not dealt in until it reaches
        them again, so that nobody can avoid it by sitting out. In a game with levels, those who sit
        out are dealt in all the same.
        """
        coming = self._funded_seats() if self.rules.has_levels else self._next_round_seats()
        order = self._after(self.big_blind_seat)
        big = self.big_blind_seat = next(seat for seat in order if seat in coming)
        self.passed_by |= self.away.intersection(order[: order.index(big)])
        self.passed_by.discard(big)
        if not self._are_enough(set(coming) - self.passed_by):
            self.passed_by -= set(coming)
        dealt_in = [seat for seat in coming if seat not in self.passed_by]
        self.unplayed -= set(dealt_in)
        return dealt_in

    def _small_blind_seat(self) -> int:
        """Return the last seat before the big blind's that was dealt in."""
        before = reversed(self._after(self.big_blind_seat)[:-1])
        return next(seat for seat in before if self.began_with[seat - 1])

    def _after(self, seat: int) -> list[int]:
        """Return every seat, round the table from the left of this one."""
        return [*range(seat + 1, len(self.players) + 1), *range(1, seat + 1)]
