from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _scripts(monkeypatch):
    """The build's scripts import one another by bare name."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
