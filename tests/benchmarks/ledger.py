"""Measure the fewest payments for 16 people, and the opening of a season of 200 evenings."""

import os
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from acey_qt import EndGame, Player
from acey_qt.app.shell.startup import create_application
from acey_qt.model.evening import Evening
from acey_qt.model.payments import fewest_payments
from acey_qt.model.setup import set_up
from acey_qt.play.evening import EveningSession
from acey_qt.play.session import Session
from tests.app.driver import Driver
from tests.benchmarks.measure import milliseconds, report, typical
from tests.helpers import HOLDEM, answer_at_random

PEOPLE = ["Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]


def kinds_of_results(rng):
    """Yield the results of 15 people. The sixteenth has whatever makes the sum nothing."""
    yield [rng.randint(-5000, 5000) for _ in range(15)]
    yield [rng.choice((-3, -1, 2, 4, 6)) for _ in range(15)]
    yield [2000 * rng.choice((-1, -1, 2, 3)) for _ in range(15)]
    yield [-rng.randint(1, 2000) for _ in range(15)]
    pairs = [(rng.randint(1, 999), rng.randint(1, 999)) for _ in range(5)]
    yield [each for one, other in pairs for each in (one, other, -one - other)]
    yield [rng.randint(-(10**12), 10**12) for _ in range(15)]


def measure_payments():
    worst = max(
        milliseconds(partial(fewest_payments, dict(enumerate([*results, -sum(results)]))))
        for seed in range(20)
        for results in kinds_of_results(Random(seed))
    )
    report("the fewest payments for 16, at worst", f"{worst:.0f} ms", "500 ms", worst <= 500)


def fill_season(store):
    rng = Random(1)
    for number in range(1, 201):
        evening = EveningSession(store, Evening(id=number, name="Friday"))
        evening.set_guests(map(Player, PEOPLE), "Friday")
        for _ in range(5):
            setup = set_up(HOLDEM, PEOPLE, seed=rng.randrange(10**9))
            session = Session.begin(store, *evening.add_game(setup))
            while not (session.over or session.console.game.rounds_played):
                answer_at_random(session, rng, 1)
            if not session.over:
                session.submit(EndGame())
            session.close()
        evening.settle()


def measure_season(folder):
    app = Driver(folder)
    fill_season(app.window.store)
    app.close()
    app = Driver(folder, size=(1280, 820))
    app.window.store.finish_check()
    app.window.router.show_setup()
    app.settle()

    def open_season():
        app.window.router.show_past_evenings("Friday")
        app.window.grab()

    first, later = milliseconds(open_season), typical(open_season, 9)
    assert app.page.grid.rows.rowCount() == 200
    report(
        "a season of 200 evenings opens, the first time", f"{first:.0f} ms", "300 ms", first <= 300
    )
    report("a season of 200 evenings opens again", f"{later:.0f} ms", "300 ms", later <= 300)
    app.close()


if __name__ == "__main__":
    measure_payments()
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = create_application()
    with tempfile.TemporaryDirectory() as temporary:
        measure_season(Path(temporary))
