"""Was it luck or skill? A finished game of In-Between, taken apart."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from acey_qt.games.in_between.model.actions import Bet, Pass
from acey_qt.games.in_between.model.events import BetSettled, Refilled
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import Wager
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step, decisions


class Slip(NamedTuple):
    """A decision that was worth less than the suggested one."""

    step: int  # the step that shows the moment before it
    view: InBetweenView
    played: Bet  # an amount of 0 is a pass
    suggested: Bet
    chance: float
    cost: float  # in dollars of `Wager.sure_worth`


class Account(Struct):
    """One player's result, in cents so that the three parts add up exactly."""

    expected: float = 0
    won: int = 0
    refills: int = 0
    slips: list[Slip] = field(default_factory=list)

    def parts(self) -> tuple[int, int, int]:
        """What the bets were worth on average, luck, and refills."""
        skill = round(self.expected)
        return skill, self.won - skill, self.refills


def review(
    setup: Setup[InBetweenRules], steps: Iterable[Step[InBetweenView]]
) -> dict[int, Account]:
    """By seat. Each account's slips are the worst first."""
    rules, accounts = setup.rules, {seat: Account() for seat in setup.names}
    for before, step in decisions(steps):
        view = before.view
        if not isinstance(step.action, Bet | Pass):
            continue
        account = accounts[step.seat or 1]
        played = step.action if isinstance(step.action, Bet) else Bet(0)
        wager, best = Wager.at(rules, view, played.call), Wager.at(rules, view)
        account.expected += 100 * wager.average(played.amount)
        suggested = Bet(best.suggestion(), best.call)
        cost = best.sure_worth(suggested.amount) - wager.sure_worth(played.amount)
        if cost >= 0.005:
            account.slips.append(
                Slip(before.number, view, played, suggested, wager.odds.chance, cost)
            )
        for event in step.events:
            if isinstance(event, BetSettled):
                account.won += 100 * event.change
            elif isinstance(event, Refilled):
                for seat, paid in enumerate(event.paid, 1):
                    accounts[seat].refills -= 100 * paid
    for account in accounts.values():
        account.slips.sort(key=lambda slip: -slip.cost)
    return accounts
