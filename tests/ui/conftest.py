import pytest

from acey_qt.ui.app import configure
from acey_qt.ui.sound import speaker
from tests.ui.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def _configured(qapp):
    configure(qapp)


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    """What would have been heard."""
    played = []
    monkeypatch.setattr(speaker, "play", played.append)
    return played


@pytest.fixture
def launch(qtbot, data_dir):
    """Start the program, closing the copy that this test started before."""
    running = []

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
