"""The program's entry point."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from acey_qt.app.libraries import missing_library_advice
from acey_qt.app.signals import stopping
from acey_qt.model.errors import AceyError, SetupError


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()  # Here, where a reader that has gone can still be met quietly.
    except AceyError as error:
        print(f"acey-qt: {error}", file=sys.stderr)
        return 2 if isinstance(error, SetupError) else 1
    except ImportError as error:
        if not (advice := missing_library_advice(str(error))):
            raise
        print(f"acey-qt: {advice}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python's last flush would complain of it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: Sequence[str] | None) -> int:
    gc.set_threshold(50_000)  # Starting makes many objects and frees few, so looking is wasted.
    # Each command imports only what it needs, which keeps the window's start short.
    from acey_qt.cli import arguments

    options = arguments.parse(argv)
    if options.command is None:
        from acey_qt.app.run import run_window

        setup = arguments.new_setup(options) if arguments.names_a_game(options) else None
        return run_window(arguments.data_folder(options), setup, resume=options.resume)

    from PySide6.QtCore import QCoreApplication

    from acey_qt.app.translations import install_translations
    from acey_qt.cli import odds, simulate, text

    install_translations(QCoreApplication.instance() or QCoreApplication([]))
    with stopping(sys.exit):
        {"text": text.run, "odds": odds.run, "simulate": simulate.run}[options.command](options)
    return 0


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # A windowed Windows build has none.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Pipes carry UTF-8 on every system; a terminal keeps its own encoding.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
