"""The betting of a hand so far, rebuilt move by move from what everyone has seen."""

from typing import NamedTuple

from msgspec import Struct, structs

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.round import BettingRound
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView


class Deal(NamedTuple):
    """What is settled before the first move of a hand."""

    began_with: tuple[int, ...]
    button: int
    blind_seats: tuple[int, ...]
    big_blind: int
    ante: int
    limit: str

    @classmethod
    def of(cls, view: HoldemView) -> "Deal":
        return cls(*(getattr(view, name) for name in cls._fields))


class Raise(NamedTuple):
    """A bet or a raise, as those who must answer it see it."""

    seat: int
    risk: int  # what it cost, without any part that nobody can call
    reward: int  # the pot that it wins if everybody folds
    rivals: int

    def defence(self, chance_if_called: float = 0) -> float:
        """Return the share of hands with which each rival must go on, or any cards could raise."""
        loss = max(0, self.risk - chance_if_called * (self.reward + 2 * self.risk))
        return 1 - float((loss / (loss + self.reward)) ** (1 / self.rivals))


class Betting(Struct, frozen=True):
    """The money at one moment of a hand. Each change makes a new `Betting`."""

    deal: Deal
    stage: str
    round: BettingRound
    stacks: dict[int, int]  # of the seats that are still in the hand
    paid: dict[int, int]
    raises: tuple[Raise, ...] = ()  # in this round
    last_raiser: int | None = None  # the seat that made the last raise of the round before

    @classmethod
    def after_blinds(cls, deal: Deal) -> "Betting":
        stacks = {seat: money for seat, money in enumerate(deal.began_with, 1) if money}
        blinds = dict(zip(deal.blind_seats, (deal.big_blind // 2, deal.big_blind), strict=False))
        paid = {seat: min(money, deal.ante + blinds.get(seat, 0)) for seat, money in stacks.items()}
        stakes = {seat: max(0, paid[seat] - deal.ante) for seat in blinds}
        first_round = BettingRound(deal.big_blind, deal.big_blind, stakes)
        left = {seat: money - paid[seat] for seat, money in stacks.items()}
        return cls(deal, HOLDEM.streets[0].stage, first_round, left, paid)

    @property
    def pot(self) -> int:
        return sum(self.paid.values())

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.stacks if other != seat]

    def total(self, seat: int) -> int:
        """Return the stake at which this seat is all in."""
        return self.round.stake(seat) + self.stacks[seat]

    def depth(self, seat: int) -> int:
        """Return the most that this seat can stake and be called."""
        return min(self.total(seat), max(map(self.total, self.rivals(seat)), default=0))

    def raise_of(self, seat: int, amount: int) -> Raise:
        risk = min(amount, self.depth(seat)) - self.round.stake(seat)
        return Raise(seat, max(1, risk), self.pot, max(1, len(self.stacks) - 1))

    def on_street(self, stage: str) -> "Betting":
        street = HOLDEM.street(stage)
        assert street
        new_round = BettingRound(0, street.full_raise(self.deal.limit, self.deal.big_blind))
        last_raiser = self.raises[-1].seat if self.raises else None
        return structs.replace(
            self, stage=stage, round=new_round, raises=(), last_raiser=last_raiser
        )

    def after(self, move: PlayedMove) -> "Betting":
        seat, old = move.seat, self.round
        if move.kind == "fold":
            return structs.replace(self, stacks={s: self.stacks[s] for s in self.rivals(seat)})
        is_raise = move.kind in ("bet", "raise")
        stake = move.amount if is_raise else min(old.bet, self.total(seat))
        cost = stake - old.stake(seat)
        new = structs.replace(old, stakes=dict(old.stakes), moved_at=dict(old.moved_at))
        new.move(seat, stake)
        return structs.replace(
            self,
            round=new,
            stacks=self.stacks | {seat: self.stacks[seat] - cost},
            paid=self.paid | {seat: self.paid[seat] + cost},
            raises=(*self.raises, self.raise_of(seat, stake)) if is_raise else self.raises,
        )
