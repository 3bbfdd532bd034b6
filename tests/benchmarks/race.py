"""Measure In-Between's Expert at every size of table, and the coach's chance of finishing first."""

from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from acey_qt import Bet, GameConsole, Player, computer_player
from acey_qt.games import GAMES, definition_of
from acey_qt.games.in_between.strategy.advice import FIRST, Adviser
from acey_qt.games.in_between.strategy.odds import BetOdds
from acey_qt.model.player import LEVELS
from acey_qt.model.setup import setup_of
from tests.benchmarks import solution
from tests.benchmarks.bots import simulated
from tests.benchmarks.measure import milliseconds, p99, report

PRESETS = GAMES["in-between"].game.presets


def rules_of(preset):
    return definition_of(rules := PRESETS[preset].rules).simulation_rules(rules)


def table(rules, levels, seed):
    return GameConsole(rules, [Player(f"P{n}", each) for n, each in enumerate(levels)], seed=seed)


def share_of(console, seat):
    first = [each.seat for each in console.game.standings() if each.place == 1]
    return (seat in first) / len(first)


def targets():
    for preset, rivals, least in (("classic", 5, 0.4), ("party", 5, 0.52), ("party", 9, 0.45)):
        result, *_ = simulated("expert" + " steady" * rivals, f"--rules={preset}")
        figure = f"{result['first']:.1%} ±{result['margin']:.1%}"
        title = f"{preset}, against {rivals} Steady"
        report(title, figure, f"{least:.0%}", result["first"] >= least)


def against_the_solution(deals=4000):
    """Play Expert against the exact solution, with each game number from both seats."""
    expert = computer_player(solution.RULES, "expert")
    solved = solution.Solution().choose
    shares = []
    for seed in range(deals):
        pair = []
        for seat in (1, 2):
            console = table(solution.RULES, ["expert"] * 2, seed)
            while console.good():
                view = console.view()
                console.submit(expert(view) if view.turn == seat else solved(view))
            pair.append(share_of(console, seat))
        shares.append(fmean(pair))
    figure = f"{fmean(shares):.1%} ±{1.96 * stdev(shares) / deals**0.5:.1%}"
    report("classic, two seats, against the solution", figure, "48%", fmean(shares) >= 0.48)


def every_table(games=200):
    """Play one Expert among weaker players, and one Steady among Experts, at every size."""
    for preset in PRESETS:
        for lone, others in (("expert", "steady"), ("expert", "casual"), ("steady", "expert")):
            options = (f"--rules={preset}",)
            count = games // 2 if others == "expert" else games
            shares = (
                simulated(lone + f" {others}" * rivals, *options, games=count)[0]["first"]
                for rivals in range(1, 10)
            )
            report(
                f"{preset}, {lone} among {others}, 2 to 10", " ".join(f"{s:.0%}" for s in shares)
            )


def coach(games=1500):
    """Let seat 1 follow the coach at random tables, and count Expert's reckless first bets."""
    rng = Random(1)
    tenths = defaultdict(list)
    times = []
    reckless = 0
    for seed in range(games):
        rules = rules_of(rng.choice(list(PRESETS)))
        seats = rng.randint(2, 10)
        console = table(rules, rng.choices(LEVELS, k=seats), seed)
        levels = setup_of(console.game).levels
        forecasts = []
        players = {level: computer_player(rules, level, seed) for level in LEVELS}
        if (view := console.view()).gap and isinstance(first := players["expert"](view), Bet):
            reckless += first.amount >= 25 and BetOdds.at(rules, view).odds.chance < 0.35
        while console.good():
            if (view := console.view()).turn != 1 or view.rebuy:
                console.submit(players[levels[view.turn]](view))
                continue
            advisers = []
            times.append(milliseconds(lambda: advisers.append(Adviser(rules, view, FIRST, levels))))  # noqa: B023
            if advisers[0].race:
                forecasts.append(advisers[0].worth(advisers[0].advice.action))
            console.submit(advisers[0].advice.action)
        for chance in forecasts:
            tenths[min(9, int(chance * 10))].append(chance - share_of(console, 1))
    worst = max(abs(fmean(errors)) for errors in tenths.values())
    report("The coach's chance, in its worst tenth", f"{100 * worst:.1f} points", "5", worst < 0.05)
    report("Its advice, 99th percentile", f"{p99(times):.1f} ms", "8 ms", p99(times) < 8)
    report("First bets of a quarter on a chance under 35%", f"{reckless} of {games:,}")


if __name__ == "__main__":
    targets()
    against_the_solution()
    coach()
    every_table()
