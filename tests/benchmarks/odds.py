"""Measure the coach's speed."""

from itertools import combinations
from random import Random
from statistics import median

import treys

from acey_qt import InBetweenRules
from acey_qt.games.duel.strategy.odds import rank_holds
from acey_qt.games.in_between.strategy.odds import suggest
from acey_qt.model.cards import ALL_CARDS
from tests.benchmarks.measure import milliseconds, report, typical
from tests.helpers import STANDARD, game

DISTINCT_HANDS = 7462  # treys ranks every hand from 1 to this.


def brute_force(hand):
    rank = treys.Evaluator()._five
    held = [treys.Card.new(card.code) for card in hand]
    deck = [treys.Card.new(card.code) for card in ALL_CARDS if card not in hand]
    for size in range(6):
        for keep in combinations(held, size):
            counts = [0] * (DISTINCT_HANDS + 1)
            for drawn in combinations(deck, 5 - size):
                counts[rank(keep + drawn)] += 1


def run():
    first = milliseconds(lambda: rank_holds(STANDARD, ALL_CARDS[:5]))
    report("The first question, which builds the tables", f"{first:.0f} ms")
    deals = [Random(seed).sample(ALL_CARDS, 10) for seed in range(200)]
    unknown = median(milliseconds(lambda d=d: rank_holds(STANDARD, d[:5])) for d in deals)
    known = median(
        milliseconds(lambda d=d: rank_holds(STANDARD, d[:5], against=d[5:])) for d in deals
    )
    report("All 32 holds, against an unknown hand", f"{unknown:.1f} ms", "15 ms", unknown <= 15)
    report("All 32 holds, against a finished hand", f"{known:.1f} ms", "15 ms", known <= 15)
    brute = milliseconds(lambda: brute_force(deals[0][:5]))
    figure = f"{brute:.0f} ms, {brute / unknown:.0f} times"
    report("Brute force with treys", figure, "100 times", brute >= 100 * unknown)
    rich = InBetweenRules(balance=10**6, pot=10**6, double_post=True)
    view = game(rich, deck="2h Qs").view()
    bet = typical(lambda: suggest(rich, view), 500)
    report("The suggested bet with $1,000,000", f"{bet:.2f} ms", "1 ms", bet < 1)


if __name__ == "__main__":
    run()
