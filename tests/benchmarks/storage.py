"""Measure saving, start-up and the pages with a store of 100,000 moves."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from acey_qt import EndGame
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.storage.files import FILE_NAME
from acey_qt.storage.store import Store
from tests.app.driver import Driver
from tests.benchmarks.measure import ACEY, launch_times, milliseconds, p99, report
from tests.helpers import (
    CLASSIC,
    DRAW,
    PARTY,
    STANDARD,
    Listener,
    answer_at_random,
    begin,
)
from tests.storage.tampering import checked, hide_a_row

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo"]


def fill(folder, moves):
    """Save random games of In-Between and the duel, and return how long each move took to save."""
    rng = Random(1)
    times = []
    with closing(Store(folder, Listener(), patience=0)) as store:
        save = store.saver.save
        store.saver.save = lambda *move: times.append(milliseconds(lambda: save(*move)))
        while len(times) < moves:
            rules = rng.choice([CLASSIC, PARTY, CLASSIC, PARTY, DRAW, STANDARD])
            count = 2 if rules in (DRAW, STANDARD) else rng.randint(1, 10)
            session = begin(store, rules, rng.sample(NAMES, count), seed=len(times))
            answer_at_random(session, rng, 80)
            if not session.over and rng.random() < 0.9:
                session.submit(EndGame())
            session.close()
    return times


def backups_and_repair(folder):
    """Time the check, closing, deleting, a repair and Restore."""

    def timed(title, work):
        report(title, f"{milliseconds(work):,.0f} ms")

    store = Store(folder, Listener(), patience=0)
    timed("The check, in its thread", lambda: checked(store))
    timed("Closing with nothing changed", store.close)
    game_id = begin(checked(store)).id
    taken = milliseconds(store.close)
    report("Closing, with a new backup", f"{taken:,.0f} ms", "1,000 ms", taken < 1000)
    checked(store)
    timed("Deleting a game, from the backups too", lambda: store.archive.delete(game_id))
    store.close()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"))
        hide_a_row(copy / FILE_NAME, b'"person_moved"')
        with closing(Store(copy, Listener(), patience=0)) as store:
            timed("A repair", lambda: checked(store))
            timed("Restore", lambda: store.backups.restore(folder / FILE_NAME))


def graded_statistics(app):
    """Time the statistics page with every finished game of In-Between graded."""
    store, router = app.window.store, app.window.router
    for entry in store.archive.history():
        if entry.finished and entry.summary.game == "in-between":
            store.grades.keep(entry.id, router.reader_of(entry.id).player_grades(lambda _: None))
    router.show_history()
    app.settle()
    taken = milliseconds(lambda: (router.show_statistics(), app.settle(), app.window.repaint()))
    title = f"Statistics, with {len(store.grades.all()):,} games graded"
    report(title, f"{taken:.0f} ms", "300 ms", taken < 300)


def run():
    with tempfile.TemporaryDirectory() as scratch:
        full, empty = Path(scratch, "full"), Path(scratch, "empty")
        saving = p99(fill(full, 100_000))
        report("Saving a move, 99th percentile", f"{saving:.2f} ms", "5 ms", saving < 5)
        size = (full / FILE_NAME).stat().st_size / 1e6
        report("The file with 100,000 moves", f"{size:.1f} MB", "80 MB", size < 80)
        backups_and_repair(full)
        bare, loaded = map(median, launch_times((ACEY, empty), (ACEY, full)))
        figure = f"{bare:.0f} and {loaded:.0f} ms"
        report("Start-up, empty and full", figure, "within 10%", loaded <= bare * 1.1)

        configure(QApplication.instance() or QApplication(ARGUMENTS))
        app = Driver(full, size=(1280, 820))
        app.waits_for_worker = False
        for title, show in (
            ("History", app.window.router.show_history),
            ("Statistics", app.window.router.show_statistics),
        ):
            taken = milliseconds(lambda show=show: (show(), app.settle(), app.window.repaint()))
            report(f"{title}, first opening", f"{taken:.0f} ms", "300 ms", taken < 300)
        graded_statistics(app)
        report("Games in the store", f"{len(app.window.store.archive.history()):,}")
        app.close()


if __name__ == "__main__":
    run()
