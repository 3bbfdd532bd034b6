"""Measure how each computer level is graded, and how long a decision takes to grade."""

import time
from collections import Counter, defaultdict

from msgspec import structs

from acey_qt import GameConsole, computer_player
from acey_qt.games import GAMES
from acey_qt.model.setup import setup_of

LEVELS = ("expert", "casual", "steady", "expert", "steady", "casual")
DECISIONS = 400


def grades_by_level(key: str, seats: int) -> dict[str, Counter[str]]:
    """Seat the levels as people, so that they are graded exactly as a person would be."""
    definition = GAMES[key]
    rules = definition.game.presets["classic"].rules
    if definition.goals(rules):
        rules = structs.replace(rules, orbits=10)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seed = 0
    while sum(each.total() for each in counts.values()) < DECISIONS:
        seed += 1
        console = GameConsole(rules, [f"P{seat}" for seat in range(seats)], seed=seed)
        players = [computer_player(rules, level, seed) for level in LEVELS]
        goal = "first" if definition.goals(rules) else ""  # This is what Expert plays for.
        grader = definition.grader(setup_of(console.game), goal)
        while (seat := console.last_step.view.actor) and console.last_step.number < 120:
            view = console.last_step.view.seen_by(frozenset([seat]))
            action = players[seat - 1](view)
            if grader.is_decision(view, action):
                counts[LEVELS[seat - 1]][grader.grade(view, action).grade] += 1
            console.submit(action)
    return counts


def main() -> None:
    for key, seats in (("holdem", 6), ("holdem", 2), ("poker", 4), ("in-between", 3), ("draw", 2)):
        began = time.process_time()
        counts = grades_by_level(key, seats)
        each = (time.process_time() - began) / sum(c.total() for c in counts.values())
        print(f"{key}, {seats} seats: {1000 * each:.0f} ms to play and grade a move")
        for level, count in counts.items():
            poor, blunders = count["mistake"] + count["blunder"], count["blunder"]
            total = count.total()
            print(f"  {level}: {poor / total:.1%} poor, {blunders / total:.1%} blunders of {total}")


if __name__ == "__main__":
    main()
