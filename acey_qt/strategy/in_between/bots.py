"""The computer players of In-Between."""

from math import exp, sqrt
from random import Random

from acey_qt.model.game import Action
from acey_qt.model.in_between.actions import Bet, CallAce, Pass
from acey_qt.model.in_between.rules import CALLS, InBetweenRules
from acey_qt.model.in_between.view import InBetweenView
from acey_qt.model.player import Level
from acey_qt.strategy.in_between.odds import Wager, suggest

# Expert's picture of the rest of the game, fitted by simulation.
_SWING = 0.3  # how far one turn moves a lead, as a share of the money in play
_EDGE = 0.0  # what Expert expects to gain on a rival in one turn, in the same unit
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
    swing = 0.3 + _SWING * stake * sqrt(turns)
    edge = _EDGE * stake * turns

    def first_place(balance: int, rivals_paid: int) -> float:
        if balance == 0:
            return 0.0
        # Skill needs money to work with, so a short stack gets little of the edge.
        strength = balance + edge * min(1, balance / stake) + rivals_paid
        return 1 / (1 + sum(exp(min(50, (rival - strength) / swing)) for rival in rivals))

    def prospect(bet: int) -> float:
        won, posted, lost = wager.balances_after(bet)
        return (
            wager.odds.win * first_place(won, rules.refill if bet >= view.pot else 0)
            + wager.odds.post * first_place(posted, 0)
            + wager.odds.lose * first_place(lost, 0)
        )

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
