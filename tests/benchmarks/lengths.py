"""Compare how long games last in the real window with the first page's estimates."""

import tempfile
from pathlib import Path
from statistics import fmean

from PySide6.QtWidgets import QApplication

from acey_qt import Player, computer_player
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.games import GAMES
from tests.app.driver import Driver
from tests.benchmarks.measure import report

THINKING_MS = 3000  # The person takes this long for each decision.


def seconds_for(app, rules, seats, seed):
    """Return the seconds per orbit or hand for a person among Steady players, on a fake clock."""
    app.start(rules, ["Ann", *(Player(f"P{n}", "steady") for n in range(1, seats))], seed=seed)
    began = app.clock.now()
    person = computer_player(rules, "steady")
    page = app.page
    app.window.hide()
    while not page.session.over:
        if page.controls.view:
            app.wait(THINKING_MS)
            page.controller.answer(person(page.controls.view))
        else:
            app.wait(100)
    view = app.view
    units = view.orbit[0] if hasattr(view, "orbit") else view.round
    return (app.clock.now() - began) / 1000 / units


def run():
    configure(QApplication.instance() or QApplication(ARGUMENTS))
    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), speed="normal")
        app.window.set_preference("coach", False)
        app.window.set_preference("sound", False)
        for key, definition in GAMES.items():
            for name, preset in definition.game.presets.items():
                rules = definition.game.lengths.applied(preset.rules, 5)
                figures = []
                worst = 0
                for seats in (n for n in (2, 3, 6, 10) if n in definition.game.seats):
                    taken = fmean(seconds_for(app, rules, seats, seed) for seed in range(3))
                    figures.append(f"{taken:.0f}")
                    worst = max(worst, abs(definition.seconds(rules, seats) / taken - 1))
                figure = f"{' '.join(figures)}: {worst:.0%} off"
                report(f"{key} {name}, seconds at 2, 3, 6, 10 seats", figure, "30%", worst < 0.3)
        app.close()


if __name__ == "__main__":
    run()
