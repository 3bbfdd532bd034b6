"""How long games last in the real window, against the first page's rough times."""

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

THINKING_MS = 3000  # for each of the person's decisions


def seconds_for(app, rules, seats, seed):
    """For one unit of length: a person among Steady players, skipping nothing, on a fake clock."""
    app.start(rules, ["Ann", *(Player(f"P{n}", "steady") for n in range(1, seats))], seed=seed)
    began, person, page = app.clock.now(), computer_player(rules, "steady"), app.page
    app.window.hide()
    while not page.session.over:
        if page.controls.view:
            app.wait(THINKING_MS)
            page.controller.answer(person(page.controls.view))
        else:
            app.wait(100)
    view = app.view
    return (
        (app.clock.now() - began) / 1000 / (view.orbit[0] if hasattr(view, "orbit") else view.round)
    )


def run():
    configure(QApplication.instance() or QApplication(ARGUMENTS))
    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), speed="normal")
        app.window.set_preference("coach", False)
        app.window.set_preference("sound", False)
        for key, kind in GAMES.items():
            for name, preset in kind.game.presets.items():
                rules, figures, worst = kind.game.lengths.applied(preset.rules, 5), [], 0
                for seats in (n for n in (2, 3, 6, 10) if n in kind.game.seats):
                    taken = fmean(seconds_for(app, rules, seats, seed) for seed in range(3))
                    figures.append(f"{taken:.0f}")
                    worst = max(worst, abs(kind.seconds(rules, seats) / taken - 1))
                figure = f"{' '.join(figures)}: {worst:.0%} off"
                report(f"{key} {name}, seconds at 2, 3, 6, 10 seats", figure, "30%", worst < 0.3)
        app.close()


if __name__ == "__main__":
    run()
