"""What is known of who is at the table."""

from typing import TypeVar

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, View
from acey_qt.model.validation import Count, Money, require


class CashView(View, frozen=True, kw_only=True):
    balances: tuple[Money, ...]
    active: tuple[bool, ...]
    away: tuple[int, ...] = ()  # seats
    brought: tuple[Money, ...] = ()  # by seat; empty while all have brought the starting balance
    rebuy: bool = False  # The player in `turn` is being asked to buy back in.
    rebuys_left: Count = 0  # the actor's

    @property
    def scores(self) -> tuple[int, ...]:
        return self.balances

    @property
    def worth(self) -> tuple[int, ...]:
        """With whatever is staked and not yet lost."""
        return self.balances

    def has_left(self, seat: int) -> bool:
        return not self.active[seat - 1]

    def brought_by(self, seat: int, usual: int) -> int:
        return self.brought[seat - 1] if self.brought else usual

    def check(self, seats: range) -> None:
        super().check(seats)
        require(len(self.active) == len(seats), len(self.brought) in (0, len(seats)))
        require(set(self.away) <= set(seats), not self.rebuy or self.turn == self.actor in seats)

    def _refusal(self, action: Action) -> str | None:
        if isinstance(action, Leave):
            return None
        if isinstance(action, Rebuy):
            return None if self.rebuy else tr("Nobody is being asked to buy back in.")
        return tr("First buy back in, or stay out.") if self.rebuy else self._play_refusal(action)

    def _play_refusal(self, action: Action) -> str | None:
        raise NotImplementedError


V = TypeVar("V", bound=CashView)
