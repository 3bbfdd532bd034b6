from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _scripts(monkeypatch):
    """Let the tests import from packaging/, as its scripts do when they run in that folder."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
