"""Runs in the bundle before PyInstaller's own hook, which loads Qt and would show a traceback."""

import sys

if sys.argv[1:] == ["--worker"]:  # `jobs.WORKER_FLAG`, which would be slow to import for all
    from acey_qt.play.jobs import serve

    serve()

try:
    from acey_qt.imports import load_qt

    load_qt()
except ImportError as error:
    from acey_qt.app.libraries import missing_library_advice

    sys.exit(f"acey-qt: {missing_library_advice(str(error)) or error}")
