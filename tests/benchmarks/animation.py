"""Time frames, clicks and a long evening inside the real window."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from acey_qt import Bet, InBetweenRules, Player, PokerRules, computer_player
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.model.characters import free_characters
from acey_qt.phones.addresses import Endpoint
from acey_qt.widgets.kit.clock import Clock
from tests.app.driver import LEFT, PLAIN, Driver
from tests.benchmarks.measure import milliseconds, p99, pss_mb, report
from tests.benchmarks.phones import helper
from tests.benchmarks.storage import NAMES

RICH = InBetweenRules(balance=10**6, pot=20)


def paint():
    QApplication.processEvents()
    QApplication.sendPostedEvents()


def fixed_work():
    """Do the same work every time, so that any spread in its duration is due to the machine."""
    sum(range(150_000))


def animation(app):
    app.window.set_preference("speed", "normal")
    app.start(RICH, NAMES)
    animator = app.page.view.animator
    rng = Random(1)
    frames, clicks, baseline = [], [], []
    handle = app.window.windowHandle()
    while len(frames) < 2500:
        app.page.controls.box.set_amount(rng.choice([5, 5, 5, app.view.pot]))
        app.settle()
        time.sleep(0.6)  # Quicker clicks would count as one, and make one move.
        button = app.centre(app.page.controls.buttons["bet"])
        # The move is played and saved, and the first frame painted.
        clicks.append(
            milliseconds(
                lambda at=button: (QTest.mouseClick(handle, LEFT, PLAIN, at), app.settle())
            )
        )
        while animator.busy:
            time.sleep(max(0, animator._timer.remainingTime() + 1) / 1000)
            frames.append(milliseconds(paint))
            baseline.append(milliseconds(fixed_work))
    figure = f"{p99(frames):.1f} ms (median {median(frames):.1f})"
    report("A frame, ten seats, 1920x1080, 99th percentile", figure, "8 ms", p99(frames) < 8)
    figure = f"{p99(baseline):.1f} ms (median {median(baseline):.1f})"
    report("Fixed work between the frames, 99th percentile", figure)
    figure = f"{median(clicks):.1f} ms (worst {max(clicks):.1f})"
    report("A click on Bet to the first painted response", figure, "16 ms", max(clicks) < 16)


def poker(app, title, rules_type, seats, limit_ms):
    """Time poker with one person at the screen, two on phones, all coached, and Experts."""
    characters = iter(free_characters("expert", []))
    experts = [Player(n, "expert", character=next(characters, None)) for n in NAMES[3:seats]]
    app.start(rules_type(balance=10**5, betting="pot-limit", hands=0), [*NAMES[:3], *experts])
    app.window.phones.invite(Endpoint("127.0.0.1", 0))
    hub = app.window.phones.hub
    hub.requested.connect(lambda: [hub.admit(guest) for guest in hub.guests.requests])
    app.click("Phones get the coach")
    frames, moving, last = [], [], []
    steady = computer_player(app.page.rules, "steady", seed=1)
    with helper("sit_in", hub.link, *NAMES[1:3]) as phones:
        while len(hub.reach(hub.roster.people())) < 2:
            paint()
        app.click("Done")
        while len(frames) < 2500:
            animator = app.page.view.animator
            if animator.busy:
                time.sleep(max(0, animator._timer.remainingTime() + 1) / 1000)
                frames.append(taken := milliseconds(paint))
                (moving if animator.busy else last).append(taken)
                continue
            time.sleep(0.005)
            paint()
            if app.page.controls.view and app.view.actor == 1 and not app.page.services.worker.busy:
                app.page.controller.answer(steady(app.console.view(1)))
        phones.terminate()
    app.window.phones.stop()
    figure = f"{p99(frames):.1f} ms (median {median(frames):.1f})"
    report(f"A frame, {title}, coach and phones", figure, f"{limit_ms} ms", p99(frames) < limit_ms)
    report("  without each move's last frame", f"{p99(moving):.1f} ms")
    report("  that last frame, which also asks the next player", f"median {median(last):.1f} ms")


def turn(app):
    app.page.controller.answer(Bet(1))
    app.settle()


def long_evening(app):
    app.window.set_preference("speed", "instant")
    app.start(RICH, NAMES)
    samples = []
    for turns in (1000, 9000):
        times = [milliseconds(lambda: turn(app)) for _ in range(turns)]
        samples.append((pss_mb(), median(times[-300:])))
    assert app.console.last_step.number == 10_000
    (early, early_turn), (late, late_turn) = samples
    report(
        "Memory after 1,000 and 10,000 turns",
        f"{early:.0f} and {late:.0f} MB",
        "within 10%",
        late <= 1.1 * early,
    )
    figure = f"{early_turn:.1f} and {late_turn:.1f} ms"
    report(
        "A whole turn and its log, at those two points",
        figure,
        "as quick",
        late_turn <= 1.25 * early_turn,
    )


if __name__ == "__main__":
    configure(QApplication(ARGUMENTS))
    with tempfile.TemporaryDirectory() as scratch:
        driver = Driver(Path(scratch), size=(1920, 1080), clock=Clock())
        animation(driver)
        poker(driver, "poker, six seats", PokerRules, 6, limit_ms=8)
        poker(driver, "hold'em, ten seats", HoldemRules, 10, limit_ms=16)
        long_evening(driver)
        driver.close()
