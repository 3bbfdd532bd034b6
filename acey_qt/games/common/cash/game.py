"""The base of the games for money, which keeps track of who is at the table and what they won."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, ClassVar, TypedDict, TypeVar

from msgspec import field, structs

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.cash import records
from acey_qt.games.common.cash.records import ComeBack, Depart, ForSeat, Join, Rebuy, SitOut
from acey_qt.games.common.cash.stakes import cents_for_chips
from acey_qt.games.common.cash.view import CashViewT
from acey_qt.games.common.events import KnockedOut
from acey_qt.i18n.translation import QT_TR_NOOP, about_player, counted, tr
from acey_qt.model.characters import character_problem
from acey_qt.model.game import Game, table_is_full
from acey_qt.model.options import Number, Rules
from acey_qt.model.player import LEVELS, Player, name_problem, newcomers_colour
from acey_qt.model.standings import Settlement, Standing, payments_for, places
from acey_qt.model.steps import Action, Event
from acey_qt.model.validation import Count, Money, require

MOST_SEATS = 100  # This limit counts everyone who ever joins one game.
NO_MONEY_MOVED = QT_TR_NOOP("Acey only keeps the score, and moves no money.")
_BUY_IN = Number(
    QT_TR_NOOP("The buy-in is (0: none)"), 0, 10_000, is_cash=True, note=NO_MONEY_MOVED
)


class CashRules(Rules, frozen=True, kw_only=True):
    """The options that every game for money has."""

    balance: int
    rebuys: Annotated[int, Number(QT_TR_NOOP("Buy-backs for each player"), 0, 100)] = 0
    buy_in: Annotated[int, _BUY_IN] = 0

    @property
    def has_buy_in(self) -> bool:
        return self.buy_in > 0

    @property
    def has_prizes(self) -> bool:
        return False

    @property
    def chip_value(self) -> float:
        return self.cents_for(1) / 100

    def cents_for(self, chips: int) -> float:
        """Return what these chips cost. Without a buy-in, a chip is a dollar."""
        return 100 * chips * (self.buy_in or self.balance) / self.balance


CashRulesT = TypeVar("CashRulesT", bound=CashRules)


class SeatFields(TypedDict):
    """The fields that `CashGame` fills in for a `CashView`."""

    balances: tuple[int, ...]
    active: tuple[bool, ...]
    away: tuple[int, ...]
    brought: tuple[int, ...]
    rebuy: bool
    rebuys_left: int


class CashGame(Game[CashRulesT, CashViewT], kw_only=True):
    """A game for money, in which players can join, sit out, buy back in and leave."""

    fewest_playing: ClassVar[int]  # A round needs this many players.

    latecomers: Count = 0  # This many players joined after the game began.
    away: set[int] = field(default_factory=set)  # These seats sit out from the next round.
    unplayed: set[int] = field(default_factory=set)  # These newcomers have not been dealt in yet.
    # These three are keyed by seat. `rebought` counts buy-backs, in which a player with no money
    # takes the starting balance again. A share is what a newcomer added to the pot on joining.
    rebought: dict[int, Count] = field(default_factory=dict)
    shares_brought: dict[int, Money] = field(default_factory=dict)
    biggest_wins: dict[int, Money] = field(default_factory=dict)

    # What each game provides

    def _move(self, action: Action) -> Iterator[Event]:
        """Play one of the game's own actions."""
        raise NotImplementedError

    def _depart(self, seat: int) -> Iterator[Event]:
        """Take a player out of the game, whether or not it is their turn."""
        raise NotImplementedError

    def _admit_newcomer(self) -> None:
        """Prepare for a newcomer, who is not in `players` yet."""
        raise NotImplementedError

    def _play_to_next_decision(self) -> Iterator[Event]:
        """After any move, play on to the next decision or to the end of the game."""
        raise NotImplementedError

    def _seat_change_refusal(self) -> str | None:
        """Return why nobody may join or sit out, or None if they may."""
        return None

    # What the games share

    @classmethod
    def could_have_seated(cls, count: int) -> bool:
        return cls.seats[0] <= count <= MOST_SEATS

    @classmethod
    def check_best(cls, best: tuple[int, ...]) -> None:
        require(len(best) == 1)  # `best` has only the player's biggest win.

    @classmethod
    def results_in(cls, rules: CashRulesT, view: CashViewT) -> tuple[int, ...]:
        by_seat = enumerate(view.worth, 1)
        return tuple(worth - view.brought_by(seat, rules.balance) for seat, worth in by_seat)

    @classmethod
    def cash_in(cls, rules: CashRulesT, view: CashViewT) -> tuple[float, ...]:
        if not rules.has_prizes:
            return tuple(map(rules.cents_for, cls.results_in(rules, view)))
        seats = range(1, len(view.balances) + 1)
        return tuple(-rules.cents_for(view.brought_by(seat, rules.balance)) for seat in seats)

    @property
    def starting_players(self) -> Sequence[Player]:
        return self.players[: len(self.players) - self.latecomers]

    @property
    def asked(self) -> int | None:
        """Return the seat that must decide whether to buy back in, if there is one."""
        broke = (each.number for each in self.players if each.active and not each.balance)
        return None if self.over else next((seat for seat in broke if seat not in self.away), None)

    @property
    def newcomers_share(self) -> int:
        """Return what each seat owns of the pot, which a player who joined now would add to it."""
        return 0

    def brought(self, seat: int) -> int:
        """Return all the money that a player has brought to the game."""
        buy_ins = 1 + self.rebought.get(seat, 0)
        return self.rules.balance * buy_ins + self.shares_brought.get(seat, 0)

    def settlement(self) -> Settlement | None:
        return Settlement(
            payments_for(self.standings()),
            in_cents=self.rules.has_buy_in,
            for_fun=not self.is_for_money(self.rules),
        )

    @classmethod
    def is_for_money(cls, rules: CashRulesT) -> bool:
        return True

    def cash_result(self, seat: int) -> int | None:
        rules = self.rules
        if self.over and rules.has_buy_in:
            return next(each.cash for each in self.standings() if each.seat == seat)
        if rules.has_prizes:
            return None
        chips = self.player(seat).balance + self.newcomers_share - self.brought(seat)
        return 100 * chips * (rules.buy_in or rules.balance) // rules.balance

    def refusal(self, action: Action) -> str | None:
        if (refusal := super().refusal(action)) or not isinstance(action, Join | ForSeat):
            return refusal
        if isinstance(action, Join):
            return self._seat_change_refusal() or self._join_refusal(action)
        if action.seat not in self.seat_numbers:
            return tr("There is no such seat.")
        player, is_away = self.player(action.seat), action.seat in self.away
        if not player.active:
            words = tr("{name} is no longer at the table."), tr("You have left the table.")
        elif isinstance(action, ComeBack) and not is_away:
            words = tr("{name} is not sitting out."), tr("You are not sitting out.")
        elif isinstance(action, SitOut) and is_away:
            words = tr("{name} is sitting out already."), tr("You are sitting out already.")
        elif isinstance(action, SitOut):
            return self._seat_change_refusal() or self._sit_out_refusal(action.seat)
        else:
            return None
        return about_player(player.name, *words)

    def check(self) -> None:
        super().check()
        named_seats = {*self.away, *self.unplayed, *self.rebought, *self.shares_brought}
        require(
            named_seats <= set(self.seat_numbers),
            len(self.starting_players) in self.seats and self.latecomers < len(self.players),
            len(self._active_seats()) <= self.seats[-1],
            all(count <= self.rules.rebuys for count in self.rebought.values()),
        )

    def _play(self, action: Action) -> Iterator[Event]:
        seat = self.actor or 0
        match action:
            case Rebuy():
                self.rebought[seat] = self.rebought.get(seat, 0) + 1
                self.player(seat).balance = self.rules.balance
                yield records.Rebought(seat, self.rules.balance)
            case Join(name, level, character, colour):
                share, seat = self.newcomers_share, len(self.players) + 1
                self._admit_newcomer()
                self.players.append(
                    Player(
                        name.strip(),
                        level,
                        seat,
                        self.rules.balance,
                        character=character,
                        colour=colour or newcomers_colour(self.players),
                    )
                )
                self.latecomers += 1
                self.unplayed.add(seat)
                self.shares_brought[seat] = share
                yield records.Joined(seat, self.rules.balance, share)
            case SitOut(seat):
                self.away.add(seat)
                yield records.SatOut(seat)
            case ComeBack(seat):
                self.away.remove(seat)
                yield records.CameBack(seat)
            case Leave():
                yield from self._depart(seat)
            case Depart():
                yield from self._depart(action.seat)
            case _:
                yield from self._move(action)
        yield from self._play_to_next_decision()

    def _sit_out_refusal(self, seat: int) -> str | None:
        if self._are_enough(set(self._next_round_seats()) - {seat}):
            return None
        if self.fewest_playing == 1:
            return tr("At least one person must go on playing.")
        return tr("At least two players must go on playing, and one of them a person.")

    def _join_refusal(self, join: Join) -> str | None:
        if len(self._active_seats()) >= self.seats[-1]:
            return table_is_full(self.seats[-1])
        if len(self.players) >= MOST_SEATS:
            return counted(
                "One game can have {count} player in all.",
                "One game can have {count} players in all.",
                MOST_SEATS,
            )
        if join.level not in (None, *LEVELS):
            return tr("The levels are {levels}.").format(levels=", ".join(LEVELS))
        newcomer = Player(join.name, join.level, character=join.character)
        names = (player.name for player in self.players)
        return character_problem(newcomer, self.players) or name_problem(join.name, names)

    def _seat_fields(self) -> SeatFields:
        brought = tuple(map(self.brought, self.seat_numbers))
        return SeatFields(
            balances=tuple([player.balance for player in self.players]),
            active=tuple([player.active for player in self.players]),
            away=tuple(sorted(self.away)),
            brought=brought if max(brought) > self.rules.balance else (),
            rebuy=self.asked is not None,
            rebuys_left=self._rebuys_left(self.actor or 0) if self.rules.rebuys else 0,
        )

    def _standings(
        self, sort_keys: Sequence[tuple[int, ...]], left_early: Collection[int]
    ) -> tuple[Standing, ...]:
        """Return the standings, best first. `sort_keys` has one key for each seat."""
        standings = [
            Standing(
                seat,
                place,
                score=self.player(seat).balance,
                net=self.player(seat).balance - self.brought(seat),
                best=(self.biggest_wins.get(seat, 0),),
                left_early=seat in left_early,
                rebuys=self.rebought.get(seat, 0),
            )
            for seat, place in enumerate(places(sort_keys), 1)
        ]
        if self.over and self.rules.has_buy_in:
            standings = self._with_cash(standings)
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def _with_cash(self, by_seat: Sequence[Standing]) -> list[Standing]:
        """Return the final standings of a game with a buy-in, with their cash results."""
        rules = self.rules
        cents = cents_for_chips([each.net for each in by_seat], rules.buy_in, rules.balance)
        return [structs.replace(each, cash=cents[each.seat - 1]) for each in by_seat]

    def _result_sort_key(self, player: Player) -> tuple[int, int]:
        """Return the key that ranks a player by their net result.

        In a game of a set length, those who are still playing rank first, so that nobody can win by
        leaving with a lead.
        """
        seat = player.number
        playing = player.active and seat not in self.away and seat not in self.unplayed
        return self.has_set_length and playing, player.balance - self.brought(seat)

    def _rebuys_left(self, seat: int) -> int:
        return self.rules.rebuys - self.rebought.get(seat, 0)

    def _unseat(self, seat: int) -> None:
        self.player(seat).active = False
        self.away.discard(seat)

    def _knock_out(self) -> Iterator[Event]:
        """Remove the players who have no money and no buy-back left."""
        for player in self.players:
            if player.active and not player.balance and not self._rebuys_left(player.number):
                self._unseat(player.number)
                yield KnockedOut(player.number)

    def _recall_sitting_out(self) -> Iterator[Event]:
        """Bring back everyone who is sitting out, if too few would play without them."""
        if self.away and not self._are_enough(self._next_round_seats()):
            yield from map(records.CameBack, sorted(self.away))
            self.away.clear()

    def _are_enough(self, seats: Collection[int]) -> bool:
        """Return whether a round can be played with only these seats."""
        return len(seats) >= self.fewest_playing and not self._lacks_a_person(seats)

    def _lacks_a_person(self, seats: Collection[int]) -> bool:
        """Return whether the game began with a person, and none of these seats has one."""
        began_with_one = any(player.is_person for player in self.starting_players)
        return began_with_one and not any(self.player(seat).is_person for seat in seats)

    def _active_seats(self) -> list[int]:
        """Return the seats whose players have not left."""
        return [player.number for player in self.players if player.active]

    def _funded_seats(self) -> list[int]:
        """Return the seats whose players have not left and have money."""
        return [player.number for player in self.players if player.active and player.balance]

    def _next_round_seats(self) -> list[int]:
        """Return the seats whose players have not left and are not sitting out."""
        return [p.number for p in self.players if p.active and p.number not in self.away]
