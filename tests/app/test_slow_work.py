"""Work for a page stops when the page is left, and starts again on its return."""

import threading

from PySide6.QtWidgets import QProgressBar

from acey_qt.play.reader import GameReader
from acey_qt.worker.worker import Worker
from tests.app.test_saves import choose_file
from tests.helpers import DRAW


def worker_processes(app):
    app.settle()
    return len([worker for worker in app.window.findChildren(Worker) if worker.process])


def test_a_review_that_is_out_of_sight_stops_and_then_starts_again(app):
    app.press("F2")
    app.start(DRAW)
    app.press("S", "R", "S", "Ctrl+W")
    app.click("End game")
    app.waits_for_worker = False
    app.window.router.show_review(app.game_id)
    app.window.router.show_history()
    assert worker_processes(app) == 0
    app.waits_for_worker = True
    app.press("Esc")
    assert app.shows("^(Best|Fine|Mistake|Blunder), ")


class StalledReader(GameReader):
    def _all_steps(self, progress):
        progress(0.5)
        threading.Event().wait()
        yield


def test_closing_during_an_export_leaves_no_file(app, qtbot, tmp_path, monkeypatch):
    app.start()
    app.press("Return", "Ctrl+O")
    app.click("Export CSV…")
    app.waits_for_worker = False
    reader = StalledReader(app.window.store.archive.stored_game(app.game_id))
    monkeypatch.setattr(app.window.router, "reader_of", lambda _: reader)
    (folder := tmp_path / "documents").mkdir()
    choose_file(app, folder / "night.csv")
    qtbot.waitUntil(lambda: app.front.findChild(QProgressBar).value() > 0, timeout=30_000)
    assert list(folder.iterdir()) == []  # A kill now would leave nothing either.
    app.window.shut_down()
    assert list(folder.iterdir()) == []
