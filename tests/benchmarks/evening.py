"""A long evening in one window: memory over many games, and a long random walk."""

import gc
import sys
import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from acey_qt import Player
from acey_qt.app.invitation import panel
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.phones import addresses
from acey_qt.widgets.table.sound import SoundPlayer
from tests.app.driver import Driver
from tests.app.walk import Walk
from tests.benchmarks.measure import pss_mb, report
from tests.helpers import CLASSIC, HOLDEM, POKER, STANDARD

GAMES, STEPS = 100, 5000
OPENINGS = ((CLASSIC, ["Return"]), (POKER, "C"), (STANDARD, "SRS"), (HOLDEM, "C"))


def report_memory(what, samples):
    """The first fifth is left out, while pages load and caches fill."""
    fifth = len(samples) // 5
    early, late = median(samples[fifth : 2 * fifth]), median(samples[-fifth:])
    report(what, f"{early:.0f} MB, then {late:.0f} MB", "within 5%", late < 1.05 * early)


def many_games(app):
    samples = []
    for number in range(GAMES):
        rules, keys = OPENINGS[number % len(OPENINGS)]
        app.start(rules, ["Ann", Player("Mira", "casual")], seed=number)
        app.press(*keys, "Ctrl+W")
        app.click("End game")
        app.wait_until(lambda: app.shows("^Review$"))
        for page in ("Replay", "Review"):
            app.click(page)
            app.press("Esc")
        samples.append(pss_mb(kind="Pss_Anon"))
    report_memory(f"Memory over {GAMES} games, replays and reviews", samples)


def long_walk(app, seed):
    errors, samples, walk = [], [], Walk(app, seed)
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    qInstallMessageHandler(lambda _, __, message: (errors.append(message), print(message)))
    for _ in range(STEPS):
        walk.step()
        samples.append(pss_mb(kind="Pss_Anon"))
    walk.close()
    report(f"Errors in {STEPS:,} random steps", str(len(errors)), "none", not errors)
    report_memory("Memory over them", samples)
    for what, count in walk.met.most_common():
        report(f"  {what}", f"{count:,}")


if __name__ == "__main__":
    configure(application := QApplication(ARGUMENTS))
    addresses.home_addresses = panel.home_addresses = list  # Only the loopback is listened on.
    SoundPlayer.play = lambda *_: None
    gc.freeze()
    seeds = [int(each) for each in sys.argv[1:]]
    for seed in seeds or (None, 1):
        with tempfile.TemporaryDirectory() as folder:
            if seed is None:
                many_games(driver := Driver(Path(folder), size=(1920, 1080)))
            else:
                long_walk(driver := Driver(Path(folder), speed="normal"), seed)
            driver.close()
