"""The computer players of In-Between."""

from math import exp, prod, sqrt
from random import Random

from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import CALLS, InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import Wager, suggest
from acey_qt.model.player import Level
from acey_qt.model.steps import Action

# Expert's picture of a duel, fitted by simulating games against Steady.
_CHANCE_WHEN_LEVEL = 0.66
_LEAD_SCALE, _LEAD_GROWTH = 0.1, 0.68
_DEFICIT_SCALE, _DEFICIT_GROWTH = 0.47, 0.35
_REST_OF_A_ROUND = 0.3
_OPEN_ENDED_ROUNDS = 20  # what it plans for when the game has no limit


def choose(rules: InBetweenRules, view: InBetweenView, level: Level, rng: Random) -> Action:
    if level == "casual":
        return _by_feel(view, rng)
    if level == "expert" and view.gap and sum(view.active) > 1:
        return _to_finish_first(rules, view)
    return suggest(rules, view)


def _by_feel(view: InBetweenView, rng: Random) -> Action:
    """Judge the gap by eye, count no cards, chase losses, and like round numbers."""
    gap = view.gap
    if gap is None:
        return CallAce(rng.random() < 0.4)
    call = max(CALLS, key=lambda side: len(gap.winning_ranks(side))) if gap.needs_call else None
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


def _to_finish_first(rules: InBetweenRules, view: InBetweenView) -> Action:
    """Take the bet with the best chance of first place: bold when behind, careful when ahead."""
    wager = Wager.at(rules, view)
    rivals = [
        balance
        for seat, (balance, active) in enumerate(zip(view.balances, view.active, strict=True), 1)
        if active and seat != view.turn
    ]
    rounds = _OPEN_ENDED_ROUNDS if view.rounds_left is None else view.rounds_left
    # In a duel's rounds: a larger table, or a round of one turn, gives each player fewer turns.
    own_cards = rules.round_ends == "turn"
    after_win = rounds * 2 / (len(rivals) + 1) * (0.6 if own_cards else 1)
    after_loss = after_win + (0 if own_cards else _REST_OF_A_ROUND)

    def first_place(balance: int, change: int) -> float:
        refill = rules.refill if change == view.pot else 0
        pot = view.pot - change or refill * (len(rivals) + 1)
        left = after_win if change > 0 else after_loss
        return prod(_duel(balance, rival - refill, pot, left) for rival in rivals)

    def prospect(bet: int) -> float:
        endings = zip(wager.odds, wager.balances_after(bet), wager.changes(bet), strict=True)
        return sum(count * first_place(balance, change) for count, balance, change in endings)

    top = min(view.max_bet, view.pot)
    bets = {top * tenth // 10 for tenth in range(11)}
    bets |= {view.balance - 1, max(rivals) - view.balance + 1}
    legal = sorted({max(view.min_bet, min(bet, top)) for bet in bets})
    return wager.action(max([0, *legal] if view.may_pass else legal, key=prospect))


def _duel(mine: int, theirs: int, pot: int, rounds: float) -> float:
    """The chance of ending ahead of one rival.

    A lead is soon safe, because it can be sat on. A deficit fades more slowly, because it can be
    gambled away. Both shrink with the money that the player behind could bet and win.
    """
    if mine <= 0 or theirs <= 0:
        return float(mine > 0)
    lead = mine - theirs
    if not rounds:
        return 0.5 if lead == 0 else float(lead > 0)
    reach = sqrt(min(mine, theirs) * (pot + (mine + theirs) / 35))
    if lead < 0:
        return _CHANCE_WHEN_LEVEL * exp(lead / (reach * _DEFICIT_SCALE * rounds**_DEFICIT_GROWTH))
    return 1 - (1 - _CHANCE_WHEN_LEVEL) * exp(-lead / (reach * _LEAD_SCALE * rounds**_LEAD_GROWTH))
