"""Measure hold'em's odds, its computer players and the accuracy of its coach."""

import pickle
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, median

from acey_qt import Call, Check, HoldemRules, RaiseTo, computer_player
from acey_qt.games.holdem.strategy.advice import advise
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.player import LEVELS
from tests.benchmarks.measure import ACEY, milliseconds, p99, report, typical
from tests.benchmarks.poker import BLIND, CORES, new_hand, own_view, pairing

RULES = HoldemRules(balance=100 * BLIND, big_blind=BLIND, hands=1)
# The keys are the stronger level, the weaker one, and the seats that each has.
DEALS = {
    ("expert", "steady", 1): 1500,
    ("expert", "steady", 3): 2000,
    ("expert", "steady", 5): 2000,
    ("steady", "casual", 1): 1000,
    ("steady", "casual", 3): 600,
    ("steady", "casual", 5): 500,
}
STYLE_DEALS, COACH_DEALS = 400, 400


def always_calls(view):
    return Call() if view.to_call else Check()


def always_all_in(view):
    return RaiseTo(view.raise_to[1]) if view.raise_to else always_calls(view)


def always_the_least_raise(view):
    return RaiseTo(view.raise_to[0]) if view.raise_to else always_calls(view)


def shares(hands, board, boards, rng):
    """Return each hand's share of the pot over this many random boards. A folded hand has none."""
    deck = [card for card in ALL_CARDS if not any(card in cards for cards in (*hands, board))]
    parts = [0] * len(hands)
    for _ in range(boards):
        value_of = evaluator([*board, *rng.sample(deck, 5 - len(board))])
        values = [value_of(*hand) if hand else -1 for hand in hands]
        for seat, value in enumerate(values):
            parts[seat] += (value == max(values)) / values.count(value) / boards
    return parts


def play_without_luck(game, players):
    """Return each seat's money after the hand, less what each new board added to its share.

    That luck averages nothing, so taking it out narrows the margin and leaves the mean alone.
    """
    luck, rng, board = [0] * len(players), Random(str(game.view().hands)), ()
    while not game.over:
        game.apply(players[game.actor - 1](own_view(game)))
        view = game.view()
        if view.board != board:
            pot = sum(view.paid)
            boards = 3 * pot // BLIND  # A larger pot needs a closer estimate.
            before, after = (shares(view.hands, each, boards, rng) for each in (board, view.board))
            luck = [
                had + pot * (new - old) for had, old, new in zip(luck, before, after, strict=True)
            ]
            board = view.board
    return [player.balance - lucky for player, lucky in zip(game.players, luck, strict=True)]


def odds():
    command = [*ACEY, "odds", "--game", "holdem", "Ah", "Kh", "--against", "Qs Js"]
    elapsed = typical(lambda: subprocess.run(command, check=True, capture_output=True), 5) / 1000
    report("Exact odds before the flop, with start-up", f"{elapsed:.2f} s", "3 s", elapsed <= 3)


def speed():
    decisions, advice = [], []
    choose = computer_player(RULES, "expert", 1)
    for seed in range(100):
        game = new_hand(RULES, 6, seed)
        while not game.over:
            view = own_view(game)
            decisions.append(milliseconds(partial(choose, view)))
            advice.append(milliseconds(partial(advise, view, dict.fromkeys(range(1, 7)))))
            game.apply(choose(view))
    figure = f"{fmean(decisions):.1f} ms (99%: {p99(decisions):.0f})"
    report("Expert's decision, mean", figure, "20 ms", fmean(decisions) < 20)
    report("The coach's advice, median", f"{median(advice):.0f} ms (99%: {p99(advice):.0f})")


def compare(pool, one, other, seats_each, deals):
    mean, margin = pairing(pool, one, other, RULES, seats_each, deals, play=play_without_luck)
    title = f"{one} against {getattr(other, '__name__', other)}, {seats_each} each"
    report(title, f"{mean:+.0f} ±{margin:.0f}", "above the margin", mean > margin)


def levels(pool):
    for match, deals in DEALS.items():
        compare(pool, *match, deals)


def styles(pool):
    for style in (always_calls, always_all_in, always_the_least_raise):
        for level in LEVELS:
            compare(pool, level, style, 1, STYLE_DEALS)


def estimates(level, seeds):
    """Return pairs of the coach's chance in a hand of two, and the share won if nobody folds."""
    found = []
    for seed in seeds:
        game, choose = new_hand(RULES, 2, seed), computer_player(RULES, level, seed)
        ending = pickle.loads(pickle.dumps(game))
        while not ending.over:
            ending.apply(always_calls(own_view(ending)))
        winners = ending.awards[0].winners
        while not game.over:
            view = own_view(game)
            if view.board:
                chance = advise(view, {1: level, 2: level}).chance
                found.append((chance, (view.turn in winners) / len(winners)))
            game.apply(choose(view))
    return found


def coach_accuracy(pool):
    for level in LEVELS:
        parts = pool.map(
            partial(estimates, level), [range(n, COACH_DEALS, CORES) for n in range(CORES)]
        )
        quarters = [[] for _ in range(4)]
        for chance, won in (pair for part in parts for pair in part):
            quarters[min(3, int(4 * chance))].append(won - chance)
        worst = max((100 * fmean(errors) for errors in quarters), key=abs)
        figure = f"{worst:+.1f} (from {min(map(len, quarters)):,} or more)"
        report(f"The coach against {level}: worst quarter, in points", figure)


if __name__ == "__main__":
    odds()
    speed()
    with ProcessPoolExecutor(CORES) as processes:
        for part in (levels, styles, coach_accuracy):
            part(processes)
