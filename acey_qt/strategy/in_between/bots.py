"""The computer players of In-Between."""

from math import exp, log
from random import Random

from acey_qt.model.game import Action
from acey_qt.model.in_between.actions import Bet, CallAce, Pass
from acey_qt.model.in_between.rules import CALLS, InBetweenRules
from acey_qt.model.in_between.view import InBetweenView
from acey_qt.model.player import Level
from acey_qt.strategy.in_between.odds import Wager, suggest

# Expert's picture of the rest of the game, fitted by simulation.
_SWING = 0.3  # how far a last turn can move a lead, in log money
_SWING_GROWTH = 0.5  # the power of the turns left by which that grows
_CUSHION = 0.5  # added to each balance, as a share of an even stake: small ones can recover
_POT_HANDICAP = 0.05  # the rivals get the first try at a pot that is left
_OPEN_ENDED_TURNS = 12  # the turns it plans for when the game has no limit


def choose(rules: InBetweenRules, view: InBetweenView, level: Level, chance: Random) -> Action:
    if level == "casual":
        return _by_feel(view, chance)
    if level == "expert" and view.gap and sum(view.active) > 1:
        return _to_finish_first(rules, view)
    return suggest(rules, view)


def _by_feel(view: InBetweenView, chance: Random) -> Action:
    """Judge the gap by eye, count no cards, chase losses, and like round numbers."""
    gap = view.gap
    if gap is None:
        return CallAce(chance.random() < 0.4)
    call = max(CALLS, key=lambda side: len(gap.winning_ranks(side))) if gap.needs_call else None
    width = len(gap.winning_ranks(call)) / 13
    feeling = width + chance.uniform(-0.08, 0.16)
    if width < 0.2 or feeling < 0.33:
        return Pass() if view.may_pass else Bet(view.min_bet, call)

    nerve = feeling * chance.uniform(0.2, 0.6)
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
    turns = _turns_left(rules, view)
    stake = (view.pot + view.balance + sum(rivals)) / (len(rivals) + 2)
    swing = 0.002 + _SWING * turns**_SWING_GROWTH
    cushion = _CUSHION * stake

    def first_place(balance: int, pot: int) -> float:
        if balance == 0:
            return 0.0
        refill = 0 if pot > 0 else rules.refill
        pot = pot if pot > 0 else refill * (len(rivals) + 1)
        boost = _POT_HANDICAP * pot * min(1, turns)
        ratios = (
            (max(0, rival - refill) + boost + cushion) / (balance + cushion) for rival in rivals
        )
        return 1 / (1 + sum(exp(min(50, log(ratio) / swing)) for ratio in ratios))

    def prospect(bet: int) -> float:
        endings = zip(wager.odds, wager.balances_after(bet), wager.changes(bet), strict=True)
        return sum(n * first_place(balance, view.pot - change) for n, balance, change in endings)

    top = min(view.max_bet, view.pot)
    bets = {top * tenth // 10 for tenth in range(11)}
    bets |= {view.balance - 1, max(rivals) - view.balance + 1}
    legal = sorted({max(view.min_bet, min(bet, top)) for bet in bets})
    return wager.action(max([0, *legal] if view.may_pass else legal, key=prospect))


def _turns_left(rules: InBetweenRules, view: InBetweenView) -> float:
    """Roughly how many more turns each player gets."""
    if view.rounds_left is None:
        return _OPEN_ENDED_TURNS
    players = sum(view.active)
    turns_in_a_round = 1 if rules.round_ends == "turn" else min(players * 0.8, 3)
    return (view.rounds_left * turns_in_a_round + (turns_in_a_round - 1) / 2) / players
