"""The computer players of In-Between."""

from random import Random

from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import BetOdds, suggest
from acey_qt.games.in_between.strategy.race import Race
from acey_qt.model.player import Level
from acey_qt.model.steps import Action


def choose(rules: InBetweenRules, view: InBetweenView, level: Level, rng: Random) -> Action:
    if view.rebuy:
        return Rebuy()
    if level == "casual":
        return _by_feel(view, rng)
    if level == "expert" and view.gap and view.rivals:
        wager = BetOdds.at(rules, view)
        return wager.action(Race(rules, view, None).best_bet(wager))
    return suggest(rules, view)


def _by_feel(view: InBetweenView, rng: Random) -> Action:
    """Judge the gap by eye, count no cards, chase losses, and like round numbers."""
    gap = view.gap
    if gap is None:
        return CallAce(rng.random() < 0.4)
    call = max(SIDES, key=lambda side: len(gap.winning_ranks(side))) if gap.needs_call else None
    width = len(gap.winning_ranks(call)) / 13
    feeling = width + rng.uniform(-0.08, 0.16)
    if width < 0.2 or feeling < 0.33:
        return Pass() if view.may_pass else Bet(view.min_bet, call)

    nerve = feeling * rng.uniform(0.2, 0.6)
    if (view.last_changes[(view.turn or 1) - 1] or 0) < 0:
        nerve *= 1.3
    amount = min(round(view.balance * min(nerve, 0.5)), view.pot)
    if 10 < amount < view.pot:
        amount -= amount % 5
    return Bet(max(view.min_bet, min(amount, view.max_bet)), call)
