"""These tests use a fresh process, because other tests have already loaded the libraries."""

import subprocess
import sys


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
