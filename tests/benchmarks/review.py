"""Measure how soon the review of 200 hands of hold'em at nine seats fills in."""

import os
import tempfile
import time
from pathlib import Path
from random import Random

from msgspec import structs
from PySide6.QtWidgets import QApplication

from acey_qt import Call, Check, EndGame, Fold, Player, RaiseTo
from acey_qt.app.shell.startup import create_application
from tests.app.driver import Driver
from tests.benchmarks.measure import report
from tests.helpers import HOLDEM, answer, begin

HANDS = 200


def play_hands(store, hands=HANDS, seats=9):
    """Save a game of seeded random moves, and return its id."""
    rules = structs.replace(HOLDEM, balance=10**6, hands=0)
    players = ["Ann", *(Player(f"Bot {number}", "steady") for number in range(1, seats))]
    session, rng = begin(store, rules, players), Random(1)
    while not session.over and session.console.game.rounds_played < hands:
        view = session.console.game.view()
        moves = [Call(), Fold(), Fold()] if view.to_call else [Check()] * 2
        if view.raise_to and rng.random() < 0.5:
            moves.append(RaiseTo(view.sized(0.5)))
        answer(session, view.next_deal or rng.choice(moves))
    assert not session.over
    session.submit(EndGame())
    session.close()
    return session.id


def measure(folder):
    app = Driver(folder, size=(1440, 900))
    game_id = play_hands(app.window.store)
    app.settle()
    start = time.perf_counter()
    app.window.router.show_review(game_id)
    review = app.page.review

    def seconds_until(condition):
        while not condition():
            QApplication.processEvents()
            time.sleep(0.002)
        app.window.grab()
        return time.perf_counter() - start

    first = seconds_until(lambda: review.wanted)
    graded = seconds_until(lambda: review.wanted in review.grades)
    assert len(review.hands) == HANDS
    report("the first hand is on screen", f"{first:.2f} s", "1 s", first <= 1)
    report("that hand has its grades", f"{graded:.2f} s")
    report("the verdict", f"{seconds_until(lambda: review.is_graded):.1f} s")
    report("the luck", f"{seconds_until(lambda: review.review):.1f} s")
    app.close()


if __name__ == "__main__":
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = create_application()
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary))
