"""Each in a fresh process, because pytest-qt has loaded Qt in this one."""

import subprocess
import sys


def printed(code):
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_qt_loads_without_its_import_hook_and_still_explains_a_wrong_call():
    words = printed("""
import builtins, linecache, sys
from acey_qt.imports import load_qt
before = builtins.__import__, compile
load_qt()
import acey_qt.app.window
read = any(name.startswith(acey_qt.__path__[0]) for name in linecache.cache)
print(before == (builtins.__import__, compile), read)
print("pyside_type_init" in vars(sys.modules["shibokensupport.signature.parser"]))
from PySide6.QtCore import QPoint
try:
    QPoint().setX("left")
except TypeError as error:
    print(error)
""")
    assert (
        words.startswith("True False\nFalse")
        and "setX(" in words
        and "Supported signatures" in words
    )


def test_sound_plays_without_numpy_and_leaves_it_to_be_imported():
    words = printed("""
import sys
from acey_qt.widgets.style import look, preferences
from acey_qt.widgets.table import sound
speaker = sound.Speaker(look.Look(preferences.Preferences(volume=1)))
speaker.play("flip")
speaker.close()
print(sys.modules["miniaudio"]._bytes_from_generator_samples(b"ab"), "numpy" in sys.modules)
import html
print(html.escape("<"))
""")
    assert words.split() == ["b'ab'", "False", "&lt;"]
