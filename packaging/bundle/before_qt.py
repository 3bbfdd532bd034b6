"""The bundle runs this before PyInstaller's hook that loads Qt.

A worker process must not load Qt, and a missing system library needs advice, not a traceback.
"""

import multiprocessing
import sys
from pathlib import Path

# WORKAROUND: a worker process loads its parent's main script from disk unless `__file__` names it,
# and a bundle has no such file. This can go when PyInstaller's hook no longer loads Qt, so that
# entry.py can call `freeze_support`.
__file__ = str(Path(__file__).with_name("entry.py"))
multiprocessing.freeze_support()  # In a worker process, this call does not return.

try:
    import PySide6.QtCore  # noqa: F401
except ImportError as error:
    from acey_qt.app.shell.libraries import missing_library_advice

    sys.exit(f"acey-qt: {missing_library_advice(str(error)) or error}")
