"""Compare Expert's hold'em with the moves of strong players, and with an equilibrium chart.

    python -m tests.benchmarks.holdem_outside FOLDER [CHART]

FOLDER holds `.phh` files of the program Pluribus, as `real_hands` describes. CHART is the text of
the heads-up all-in and calling charts of https://github.com/sweeterthancandy/CandyPoker, under the
MIT licence. Each figure counts every move by how often Expert makes it.
"""

import argparse
import tomllib
from collections import defaultdict
from decimal import Decimal
from math import sqrt
from pathlib import Path
from statistics import fmean

from acey_qt import Call, Fold, HoldemRules, RaiseTo
from acey_qt.games.holdem.strategy.bots import mix_of, plan_in
from acey_qt.games.holdem.strategy.profiles import EXPERT
from acey_qt.games.holdem.strategy.starts import Start, starts
from tests.benchmarks.measure import report
from tests.benchmarks.poker import BLIND, Z_95, new_hand, own_view
from tests.benchmarks.real_hands import play

RANKS = "AKQJT98765432"


def share_of(kinds, mix):
    return sum(often for move, often in mix.items() if isinstance(move, kinds))


def agreements(hand, found):
    def compare(view, action):
        view = view.seen_by(frozenset([view.turn]))
        plan = plan_in(view, EXPERT)
        mix = mix_of(plan, plan.spot.groups.number_of(view.hand))
        if not view.board and hand["players"][view.turn - 1] == "Pluribus":
            found["before"].append(share_of(type(action), mix))
        elif view.board and view.to_call:
            folds = share_of(Fold, mix)
            found["after"].append(folds if action == Fold() else 1 - folds)

    play(hand, compare)


def real_hands(folder):
    found = defaultdict(list)
    for path in sorted(folder.rglob("*.phh")):
        agreements(tomllib.loads(path.read_text("utf-8"), parse_float=Decimal), found)
    for key, what, target in (
        ("before", "The same move as Pluribus before the flop", 0.85),
        ("after", "Folding or going on as all six did, after it", 0.75),
    ):
        share, count = fmean(found[key]), len(found[key])
        margin = Z_95 * sqrt(share * (1 - share) / count)
        figure = f"{share:.1%} ±{100 * margin:.1f} of {count:,}"
        report(what, figure, f"{target:.0%}", share >= target)


def read_charts(path):
    """Return the deepest stack at which each start goes all in, and at which it calls."""
    rows = [line.split("|")[1].split() for line in path.read_text().splitlines() if "|" in line]
    return [
        {
            Start(14 - min(row, column), 14 - max(row, column), row < column): float(depth)
            for row, depths in enumerate(chart)
            for column, depth in enumerate(depths)
        }
        for chart in (rows[: len(RANKS)], rows[len(RANKS) :])
    ]


def short_stacks(path):
    all_ins, calls = read_charts(path)
    agreeing, played = [], []
    for depth in range(4, 16):
        game = new_hand(HoldemRules(balance=depth * BLIND, big_blind=BLIND), 2, 1)
        opening = plan_in(own_view(game), EXPERT)
        game.apply(RaiseTo(depth * BLIND))
        calling = plan_in(own_view(game), EXPERT)
        agrees = plays = worth = 0
        for group, (start, dealt) in enumerate(zip(starts().keys, starts().dealt, strict=True)):
            agrees += dealt * share_of(
                Call if depth <= calls[start] else Fold, mix_of(calling, group)
            )
            if depth <= all_ins[start]:
                worth += dealt
                plays += dealt * (1 - share_of(Fold, mix_of(opening, group)))
        agreeing.append(agrees)
        played.append(plays / worth)
    for what, shares, target in (
        ("Calls of an all-in that agree with the chart", agreeing, 0.94),
        ("Hands worth an all-in that it plays", played, 0.9),
    ):
        figure = f"{fmean(shares):.1%} (worst {min(shares):.1%})"
        report(what, figure, f"{target:.0%}", fmean(shares) >= target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("chart", type=Path, nargs="?")
    arguments = parser.parse_args()
    real_hands(arguments.folder)
    if arguments.chart:
        short_stacks(arguments.chart)
