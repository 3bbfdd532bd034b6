"""The base of the views of the games for money."""

from typing import TypeVar

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, View
from acey_qt.model.validation import Count, Money, require


class CashView(View, frozen=True, kw_only=True):
    """A view that says who is at the table and how much money each player has."""

    balances: tuple[Money, ...]
    active: tuple[bool, ...]
    away: tuple[int, ...] = ()  # These seats are sitting out.
    # This is all the money that each seat has brought to the game, including buy-backs. It is
    # empty while all have brought only the starting balance.
    brought: tuple[Money, ...] = ()
    rebuy: bool = False  # The player in `turn` is being asked to buy back in.
    rebuys_left: Count = 0  # The actor can buy back in this many more times.

    @property
    def scores(self) -> tuple[int, ...]:
        return self.balances

    @property
    def worth(self) -> tuple[int, ...]:
        """Return each seat's balance, plus any money that it has staked and not yet lost."""
        return self.balances

    def has_left(self, seat: int) -> bool:
        return not self.active[seat - 1]

    def is_sitting_out(self, seat: int) -> bool:
        return seat in self.away

    def brought_by(self, seat: int, starting_balance: int) -> int:
        return self.brought[seat - 1] if self.brought else starting_balance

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
        """Return why one of the game's own actions is not allowed, or None if it is."""
        raise NotImplementedError


CashViewT = TypeVar("CashViewT", bound=CashView)
