"""Runs in the bundle before PyInstaller's own hook, which loads Qt.

The worker process must not load Qt, and a missing system library needs advice, not a traceback.
"""

import sys

if sys.argv[1:] == ["--worker"]:  # `jobs.WORKER_FLAG`, which would be slow to import for all
    from acey_qt.worker.child import serve

    serve()

try:
    import PySide6.QtCore  # noqa: F401
except ImportError as error:
    from acey_qt.app.shell.libraries import missing_library_advice

    sys.exit(f"acey-qt: {missing_library_advice(str(error)) or error}")
