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
        return _casual_move(view, rng)
    # Expert plays to finish first. Steady, and Expert without a rival or at an ace's call, play
    # to grow their balance.
    if level == "expert" and view.gap and view.rivals:
        wager = BetOdds.at(rules, view)
        return wager.action(Race(rules, view, None).best_bet(wager))
    return suggest(rules, view)


def _casual_move(view: InBetweenView, rng: Random) -> Action:
    """Return Casual's move. Its constants are chosen to look like a careless person's play.

    Casual misjudges the gap, counts no cards, bets more after a loss, and likes round numbers.
    """
    gap = view.gap
    if gap is None:
        return CallAce(rng.random() < 0.4)
    call = max(SIDES, key=lambda side: len(gap.winning_ranks(side))) if gap.needs_call else None
    chance_by_rank = len(gap.winning_ranks(call)) / 13  # There are 13 ranks.
    guessed_chance = chance_by_rank + rng.uniform(-0.08, 0.16)
    if chance_by_rank < 0.2 or guessed_chance < 0.33:
        return Pass() if view.may_pass else Bet(view.min_bet, call)

    fraction_to_bet = guessed_chance * rng.uniform(0.2, 0.6)
    if (view.last_changes[(view.turn or 1) - 1] or 0) < 0:
        fraction_to_bet *= 1.3
    amount = min(round(view.balance * min(fraction_to_bet, 0.5)), view.pot)
    if 10 < amount < view.pot:
        amount -= amount % 5
    return Bet(max(view.min_bet, min(amount, view.max_bet)), call)
