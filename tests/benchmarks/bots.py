"""Measure the computer players' strength with `acey-qt simulate`."""

import json
import os
import subprocess
import time

from tests.benchmarks.measure import ACEY, report


def simulated(levels, *options, games=3000):
    """Return the first player's result, the seconds taken, and the largest process's peak MB."""
    players = ",".join(f"bot:{level}" for level in levels.split())
    command = [
        *ACEY,
        "simulate",
        "--json",
        "--seed=2026",
        f"--games={games}",
        f"--players={players}",
    ]
    start = time.perf_counter()
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)["players"][0]
        usage = os.wait4(process.pid, 0)[2]
    return result, time.perf_counter() - start, usage.ru_maxrss / 1000


def run():
    for title, least, levels, *options in (
        ("Expert against Steady", 0.62, "expert steady"),
        ("Steady against Casual", 0.55, "steady casual"),
        ("Expert against three Steady", 0.25, "expert steady steady steady"),
        ("Expert against Steady, Party", 0.5, "expert steady", "--rules=party"),
        (
            "Expert against Casual, Standard draw",
            0.52,
            "expert casual",
            "--game=draw",
            "--rules=standard",
        ),
    ):
        result, seconds, _ = simulated(levels, *options)
        figure = f"{result['first']:.1%} ±{result['margin']:.1%}, {seconds:.1f} s"
        report(title, figure, f"{least:.0%}", result["first"] >= least)
    few, many = (simulated("casual casual", games=games)[2] for games in (3000, 30_000))
    report(
        "Peak memory, 3,000 and 30,000 games",
        f"{few:.0f} and {many:.0f} MB",
        "no growth",
        many < few * 1.05,
    )


if __name__ == "__main__":
    run()
