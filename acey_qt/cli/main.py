"""The program's entry point, which runs a command and turns its faults into messages."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from acey_qt.app.shell.libraries import missing_library_advice
from acey_qt.app.shell.signals import stopping
from acey_qt.cli.streams import complain, give_up_on, prepare_streams
from acey_qt.i18n.locale import ENGLISH, using_locale
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import AceyError, SetupError

if TYPE_CHECKING:
    from argparse import Namespace

    from PySide6.QtCore import QCoreApplication


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return the exit status."""
    prepare_streams()
    # Until there is something to save, Ctrl+C ends the process directly, because a
    # KeyboardInterrupt could abort Qt while it loads.
    interruptible = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if interruptible:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        try:
            return _run(argv)
        finally:
            if interruptible:
                signal.signal(signal.SIGINT, signal.default_int_handler)
            sys.stdout.flush()  # If this failed at exit instead, Python would print a traceback.
    except AceyError as error:
        complain(str(error))
        return 2 if isinstance(error, SetupError) else 1
    except ImportError as error:
        if not (advice := missing_library_advice(str(error))):
            raise
        complain(advice)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:  # The program that read the output has ended.
        give_up_on(sys.stdout)
        return 0
    except OSError as error:
        complain(tr("Input or output failed: {cause}.").format(cause=error.strerror or error))
        give_up_on(sys.stdout)
        return 1


def _run(argv: Sequence[str] | None) -> int:
    # Each command imports only what it needs, which keeps the window's start short.
    with _without_garbage_collection():
        from acey_qt.cli import arguments

        options = arguments.parse(argv)
        run = _prepare_window(options) if options.command is None else partial(_command, options)
    return run()


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Skip collections while the program starts, which makes many objects and frees few."""
    thresholds = gc.get_threshold()
    gc.set_threshold(0)  # The phones' server uses `gc.disable`, and may start within this block.
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _prepare_window(options: "Namespace") -> Callable[[], int]:
    """Open the window, and return the function that runs it."""
    from acey_qt.app.shell.run import open_window, run_window
    from acey_qt.cli import arguments, choices

    setup = choices.new_setup(options) if arguments.names_a_game(options) else None
    folder, invite = choices.data_folder(options), choices.chosen_endpoint(options)
    window = open_window(
        folder, setup, resume=options.resume, invite=invite, evening=options.evening
    )
    return partial(run_window, window)


def _command(options: "Namespace") -> int:
    from acey_qt.cli import ledger, odds, simulate, text
    from acey_qt.i18n.catalogues import chosen_language, load_locale

    _application()
    with stopping(_stop), using_locale(ENGLISH if options.json else load_locale(chosen_language())):
        commands = {"text": text, "odds": odds, "simulate": simulate, "ledger": ledger}
        commands[options.command].run(options)
    return 0


def _stop(status: int) -> None:
    if status == 128 + signal.SIGINT and sys.stderr.isatty():
        print(file=sys.stderr)  # This starts a new line after the echoed ^C.
    sys.exit(status)


def _application() -> "QCoreApplication":
    """Return Qt's application object, making one if there is none."""
    from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

    if running := QCoreApplication.instance():
        return running
    qInstallMessageHandler(lambda *_: None)  # Qt warns of any locale that is not UTF-8.
    application = QCoreApplication([])
    qInstallMessageHandler(None)
    return application
