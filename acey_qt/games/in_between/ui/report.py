"""The review of a game of In-Between, in words."""

from collections.abc import Iterable, Sequence

from acey_qt.amounts import money, percent, signed_money
from acey_qt.games.common.pages import Moment, Report
from acey_qt.games.in_between.model.actions import Bet
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.review import Slip, review
from acey_qt.language import listed, tr
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step

_SLIPS_EACH = 3


class InBetweenFindings:
    def __init__(self, setup: Setup[InBetweenRules], steps: Iterable[Step[InBetweenView]]) -> None:
        self._accounts = review(setup, steps)
        for account in self._accounts.values():
            del account.slips[_SLIPS_EACH:]

    def report(self) -> Report:
        return Report(
            chart_title=tr("Balances, move by move"),
            explanation=tr("Bets is what a player’s bets were worth on average. Luck is the rest."),
            headings=[tr("Bets"), tr("Luck"), tr("Refills"), tr("Result")],
            rows=self._rows(),
            moments=[
                Moment(seat, slip.step, _story(slip))
                for seat, account in self._accounts.items()
                for slip in account.slips
            ],
            no_moments=tr("No decision fell short of the suggested bet."),
        )

    def _rows(self) -> dict[int, Sequence[str]]:
        parts = {seat: account.parts() for seat, account in self._accounts.items()}
        # Beside large sums, cents would only squeeze the names.
        decimals = 2 if all(abs(each) < 10**6 for own in parts.values() for each in own) else 0
        rows: dict[int, Sequence[str]] = {}
        for seat, (skill, luck, refills) in parts.items():
            shown = round(skill / 100, decimals)
            sums = (shown, (skill + luck) / 100 - shown, refills / 100, sum(parts[seat]) / 100)
            rows[seat] = [signed_money(each, decimals) for each in sums]
        return rows


def _story(slip: Slip) -> str:
    story = tr("Round {round}: {played} on {cards}, with {chance} to win. Suggested: {best}.")
    return story.format(
        round=slip.view.round,
        played=_choice(slip.played),
        cards=listed(slip.view.cards),
        chance=percent(slip.chance),
        best=_choice(slip.suggested),
    )


def _choice(bet: Bet) -> str:
    if not bet.amount:
        return tr("a pass")
    words = {None: "{amount}", "higher": tr("{amount} higher"), "lower": tr("{amount} lower")}
    return words[bet.call].format(amount=money(bet.amount))
