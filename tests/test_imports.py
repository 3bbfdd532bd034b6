"""These tests use a fresh process, because other tests have already loaded the libraries."""

import json
import subprocess
import sys

import pytest

# This opens a table, and prints what is loaded once the event loop runs.
OPEN_A_TABLE = """
import gc, json, linecache, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from acey_qt.cli.main import main
from acey_qt.widgets.table.sound import SoundPlayer

def tell():
    found = {"modules": list(sys.modules), "sources": list(linecache.cache)}
    found["thresholds"] = [thresholds, gc.get_threshold()]
    print(json.dumps(found | {"collections": collections.count("start")}))
    QApplication.exit()

thresholds, collections = gc.get_threshold(), []
gc.callbacks.append(lambda phase, _: collections.append(phase))
SoundPlayer.play = lambda *_: None
run = QApplication.exec
QApplication.exec = lambda _: QTimer.singleShot(0, tell) or run()
sys.exit(main(["--players", "Ann, Bo", "--seed", "1", "--data-dir", sys.argv[1]]))
"""


def test_the_program_gives_other_libraries_the_real_modules():
    code = """
import sys
from acey_qt.cli.main import main
main(["odds", "4h", "Qs", "--json"])
from acey_qt.widgets.style import appearance
from acey_qt.widgets.style import preferences
from acey_qt.widgets.table import sound
speaker = sound.SoundPlayer(appearance.Appearance(preferences.Preferences(volume=1)))
speaker.play("flip")
speaker.close()
import miniaudio
assert miniaudio.html is sys.modules["html"]
assert miniaudio.numpy is sys.modules.get("numpy")
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_holdems_strategy_and_screens_load_only_when_it_is_chosen():
    code = """
import sys
from acey_qt.cli.main import main
from acey_qt.app.shell import run
from acey_qt.app.pages.setup import page
main(["odds", "4h", "Qs", "--json"])
parts = ("acey_qt.games.holdem.strategy", "acey_qt.games.holdem.ui")
assert not [name for name in sys.modules if name.startswith(parts)]
from acey_qt.games.holdem.strategy import equity, evaluator
assert evaluator.ladder.cache_info().currsize == 0
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.fixture(scope="module")
def at_a_table(tmp_path_factory):
    command = [sys.executable, "-c", OPEN_A_TABLE, tmp_path_factory.mktemp("saves")]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_a_table_loads_no_other_games_parts_and_no_other_page(at_a_table):
    unneeded = [
        f"acey_qt.games.{game}.{part}"
        for game in ("holdem", "draw_poker", "duel", "common.betting")
        for part in ("words", "moves", "strategy", "ui")
    ]
    pages = ("evening", "history", "results", "review", "setup.page", "statistics")
    unneeded += [f"acey_qt.app.pages.{page}" for page in pages]
    unneeded += ["acey_qt.app.common.player_fields", "acey_qt.app.invitation"]
    unneeded += ["dataclasses", "multiprocessing", "rich", "segno", "wakepy", "websockets"]
    assert "acey_qt.games.in_between.ui" in at_a_table["modules"]
    assert not set(unneeded) & set(at_a_table["modules"])


def test_a_table_does_not_keep_the_source_of_its_modules(at_a_table):
    assert not [path for path in at_a_table["sources"] if path.endswith(("window.py", "play.py"))]


def test_garbage_is_collected_as_usual_once_the_window_is_open_but_not_before(at_a_table):
    before, after = at_a_table["thresholds"]
    assert after == before
    assert at_a_table["collections"] <= 3
