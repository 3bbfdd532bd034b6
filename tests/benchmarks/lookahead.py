"""Compare the duel's coach with exact figures, and value each finished hand for the opener."""

import csv
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from acey_qt import DrawRules
from acey_qt.games.duel.strategy.swaps import rank_moves
from acey_qt.model.cards import ALL_CARDS, parse_cards
from acey_qt.model.hands import Category, rank_hand
from tests.benchmarks.measure import milliseconds, report

EXACT = Path(__file__).parent.parent / "games" / "duel" / "classic-draw-values.csv"
COLUMNS = {(): "keep", (1, 2, 3, 4, 5): "all"} | {(place,): str(place) for place in range(1, 6)}


def positions():
    return list(csv.DictReader(EXACT.read_text(encoding="utf-8").splitlines()))


def compare(row):
    """Return the error of each move's figure, and what the suggested move loses, in points."""
    hand, against, seen = (parse_cards(row[key]) for key in ("hand", "against", "seen"))
    moves = rank_moves(DrawRules(), hand, int(row["swaps_left"]), seen=seen, against=against)
    assert len(moves) == sum(bool(row[column]) for column in COLUMNS.values())
    exact = [float(row[COLUMNS[move.swap]]) for move in moves]
    errors = [100 * abs(move.share - share) for move, share in zip(moves, exact, strict=True)]
    return errors, 100 * (max(exact) - exact[0])


def accuracy():
    found = []
    times = [milliseconds(lambda row=row: found.append(compare(row))) for row in positions()]
    errors = [error for each, _ in found for error in each]
    loss = fmean(loss for _, loss in found)
    report("Mean error, in points", f"{fmean(errors):.2f}", "0.25", fmean(errors) <= 0.25)
    report("Worst error", f"{max(errors):.2f}", "4", max(errors) <= 4)
    report("Given up by the suggested move", f"{loss:.4f}", "0.05", loss <= 0.05)
    figure = f"{max(times):.0f} ms (mean {fmean(times):.0f})"
    report("The slowest position", figure, "500 ms", max(times) <= 500)


def worth(category, deals):
    """Return the mean share of the wins for an opener who finishes with this category of hand."""
    rng = Random(category.value)
    shares = []
    while len(shares) < deals:
        cards = rng.sample(ALL_CARDS, 10)
        if rank_hand(cards[:5]).category == category:
            shares.append(rank_moves(DrawRules(), cards[5:], 5, against=cards[:5])[0].share)
    return 1 - fmean(shares)


def payoffs():
    categories = list(Category)[: Category.STRAIGHT_FLUSH]
    with ProcessPoolExecutor() as pool:
        shares = pool.map(partial(worth, deals=100), categories)
        for category, share in zip(categories, shares, strict=True):
            report(f"The opener's share with {category.key}", f"{share:.3f}")


if __name__ == "__main__":
    accuracy()
    payoffs()
