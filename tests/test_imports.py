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
