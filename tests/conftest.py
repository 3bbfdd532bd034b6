import compileall
import gc
import locale
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import acey_qt
from acey_qt import Call, Check
from acey_qt.app.common.language import apply_language
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.games.holdem import HoldemDefinition
from acey_qt.storage.files import FILE_NAME
from acey_qt.storage.store import Store
from acey_qt.widgets.style.preferences import Preferences
from acey_qt.widgets.table.sound import SoundPlayer
from acey_qt.worker.process import WorkerProcess
from tests.app.driver import Driver
from tests.helpers import Listener
from tests.worker.reuse import ReusedProcess

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test asks the real desktop to stay awake.
if sys.platform == "win32":  # On Windows the offscreen platform finds no fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


def pytest_sessionstart():
    """Compile the package once for the hundreds of Python processes that the tests start.

    Where PYTHONDONTWRITEBYTECODE is set, as in many containers, each would compile it again.
    """
    compileall.compile_dir(Path(acey_qt.__file__).parent, quiet=1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "engine"}.intersection(getattr(item, "fixturenames", ())):
            item.add_marker("browser")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Give each test a data folder of its own, so that none touches the real saved games."""
    folder = tmp_path / "data"
    monkeypatch.setenv("ACEY_QT_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _deprecations_fail_subprocesses(monkeypatch):
    """PYTHONWARNINGS cannot name a whole package, so a library's deprecations fail too."""
    filters = "error::DeprecationWarning,error::PendingDeprecationWarning"
    monkeypatch.setenv("PYTHONWARNINGS", filters)


@pytest.fixture(scope="session", autouse=True)
def _one_application(qapp):
    """Make the QApplication first. A terminal test would make one that cannot open windows."""
    configure(qapp)
    # The C library keeps its messages in the first language that a test asks for.
    if hasattr(locale, "LC_MESSAGES"):
        locale.setlocale(locale.LC_MESSAGES, "C")


@pytest.fixture(scope="module", autouse=True)
def _quick_collections():
    """Keep what earlier test files have loaded out of the collection after each closed page."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    """Return the list of sounds that would have been played."""
    played = []
    monkeypatch.setattr(SoundPlayer, "play", lambda _, sound: played.append(sound))
    return played


@pytest.fixture
def launch(qtbot, data_dir, monkeypatch):
    """Return a function that starts the program, after closing the test's earlier copy."""
    running = []

    def new_worker_process():
        # A test that acts while the worker is busy needs the time that a new process takes.
        return ReusedProcess() if running and running[0].waits_for_worker else WorkerProcess()

    monkeypatch.setattr("acey_qt.worker.process.WorkerProcess", new_worker_process)

    def start(**options):
        if running:
            running.pop().close()
        running.append(Driver(data_dir, **options))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def animated(launch):
    return launch(speed="slow")


@pytest.fixture
def script(monkeypatch):
    """Return a list of the next moves of hold'em's computer players. Then they check or call."""
    moves = []

    def choose(_definition, _rules, view, _level, _style, _rng):
        return moves.pop(0) if moves else Call() if view.to_call else Check()

    monkeypatch.setattr(HoldemDefinition, "choose", choose)
    monkeypatch.setattr(HoldemDefinition, "quick", True)
    return moves


@pytest.fixture
def heard():
    """Return the listener to which every store of this test reports."""
    return Listener()


@pytest.fixture
def open_store(data_dir, heard):
    stores = []

    def open_one(folder=data_dir):
        stores.append(Store(folder, heard, patience=0))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def path(data_dir):
    data_dir.mkdir(exist_ok=True)
    return data_dir / FILE_NAME


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Start every test in English, whatever the machine or an earlier test has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    apply_language(Preferences(language="en"))


@pytest.fixture(scope="session")
def qapp_args():
    return ARGUMENTS
