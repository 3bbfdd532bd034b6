"""The computer players of In-Between.

A style's boldness scales the bets, and its looseness moves the chance from which a player bets more
than the least. Nothing is hidden in this game, so trapping has no effect.
"""

from random import Random

from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import BetOdds, suggest
from acey_qt.games.in_between.strategy.race import Race
from acey_qt.model.player import Level
from acey_qt.model.steps import Action
from acey_qt.model.style import Style

# These are the effects of a boldness or a looseness of 1.
_BOLD_BET_GROWTH = 0.35
_LOOSE_CHANCE_SHIFT = 0.1
_LOOSE_BET = 0.08  # This share of the balance is bet on a chance that is not quite even.


def choose(
    rules: InBetweenRules, view: InBetweenView, level: Level, style: Style, rng: Random
) -> Action:
    if view.rebuy:
        return Rebuy()
    if level == "casual":
        return _casual_move(view, style, rng)
    if view.gap is None:
        return suggest(rules, view)
    wager = BetOdds.at(rules, view)
    # Expert plays to finish first. Steady, and Expert without a rival, play to grow their balance.
    if level == "steady" or not view.rivals:
        return wager.action(_styled_bet(wager.suggestion(), wager.odds.chance, view, style))
    bet = Race(rules, view, None).best_bet(wager)
    # In the last orbit, the bet is often exactly what first place needs.
    is_last_orbit = view.orbit is not None and view.orbit[0] == view.orbit[1]
    return wager.action(bet if is_last_orbit else _styled_bet(bet, wager.odds.chance, view, style))


def _styled_bet(bet: int, chance: float, view: InBetweenView, style: Style) -> int:
    """Return the plain `bet` as this style changes it. A bet of 0 is a pass."""
    least = 0 if view.may_pass else view.min_bet
    needed_chance = 0.5 - _LOOSE_CHANCE_SHIFT * style.looseness
    if style.looseness < 0 and chance < needed_chance:
        return least
    if style.looseness > 0 and chance >= needed_chance and bet <= view.min_bet:
        bet = max(view.min_bet, min(round(view.balance * _LOOSE_BET), view.pot, view.max_bet))
    return _scaled(bet, view, style)


def _scaled(bet: int, view: InBetweenView, style: Style) -> int:
    """Scale a bet by the style's boldness, unless it is the least or is for the whole pot."""
    if not view.min_bet < bet < view.pot:
        return bet
    most = max(bet, min(view.max_bet, view.pot, view.balance // 2))
    return max(view.min_bet, min(round(bet * (1 + _BOLD_BET_GROWTH * style.boldness)), most))


def _casual_move(view: InBetweenView, style: Style, rng: Random) -> Action:
    """Return Casual's move. Its constants are chosen to look like a careless person's play.

    Casual misjudges the gap, counts no cards, bets more after a loss, and likes round numbers.
    """
    gap = view.gap
    if gap is None:
        return CallAce(rng.random() < 0.4)
    call = max(SIDES, key=lambda side: len(gap.winning_ranks(side))) if gap.needs_call else None
    chance_by_rank = len(gap.winning_ranks(call)) / 13  # There are 13 ranks.
    guessed_chance = chance_by_rank + rng.uniform(-0.08, 0.16)
    if chance_by_rank < 0.2 or guessed_chance < 0.33 - _LOOSE_CHANCE_SHIFT * style.looseness:
        return Pass() if view.may_pass else Bet(view.min_bet, call)

    fraction_to_bet = guessed_chance * rng.uniform(0.2, 0.6)
    if (view.last_changes[(view.turn or 1) - 1] or 0) < 0:
        fraction_to_bet *= 1.3
    amount = _scaled(min(round(view.balance * min(fraction_to_bet, 0.5)), view.pot), view, style)
    if 10 < amount < view.pot:
        amount -= amount % 5
    return Bet(max(view.min_bet, min(amount, view.max_bet)), call)
