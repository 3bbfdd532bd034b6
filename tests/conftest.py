import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the real saved games."""
    folder = tmp_path / "data"
    monkeypatch.setenv("ACEY_QT_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _one_application(qapp):
    """Or a terminal test would make a QCoreApplication, under which no window can open."""
