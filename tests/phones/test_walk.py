"""A short run of the random walk that the `evening` benchmark uses."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.app.walk import TIMED, Walk
from tests.helpers import EFFORT, STANDARD


@pytest.mark.parametrize(("rules", "steps"), [(STANDARD, 200), (TIMED, 50)], ids=["duel", "holdem"])
@pytest.mark.parametrize("seed", range(EFFORT))
def test_a_random_walk_shows_no_hidden_card_and_leaves_no_widget(launch, seed, rules, steps):
    before = set(QApplication.topLevelWidgets())
    app = launch(speed="normal")
    app.start(rules)
    walk = Walk(app, seed)
    try:
        for _ in range(steps):
            walk.step()
    finally:
        walk.close()
    assert walk.met["steps with a hidden hand on a shared screen"] > 5 and walk.met["dialogs"]
    orphans = {each for each in QApplication.topLevelWidgets() if not each.parent()}
    assert orphans - before == {app.window}
