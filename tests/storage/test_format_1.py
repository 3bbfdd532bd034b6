"""format-1.sqlite3 was written by version 1.0.0. Every later version must open it whole."""

import shutil
from pathlib import Path
from random import Random

import pytest

from acey_qt import InBetweenRules
from acey_qt.app.preferences import load_preferences
from acey_qt.games.uis import game_ui
from acey_qt.narration import tell_all
from acey_qt.storage.database import FILE_NAME
from acey_qt.storage.statistics import careers
from tests.helpers import play_at_random

# Oldest first: the game, its names, whether it is over, its moves and its scores.
GAMES = [
    ("in-between", ("Ann", "Zoë", "Mira", "Bo"), True, 42, (91, 114, 123, 56)),
    ("in-between", ("Ann", "Bo"), True, 13, (31, 79)),
    ("in-between", ("Ann",), True, 1, (0,)),
    ("draw", ("Ann", "Bo"), True, 31, (3, 1)),
    ("draw", ("Ann", "Otto"), False, 17, (0, 1)),
    ("in-between", ("Ann", "李明", "Cy"), False, 4, (80, 99, 86)),
]


@pytest.fixture
def store(open_store, data_dir, notices):
    data_dir.mkdir()
    shutil.copyfile(Path(__file__).with_name("format-1.sqlite3"), data_dir / FILE_NAME)
    yield open_store()
    assert notices == []


def test_every_game_can_be_replayed_and_reviewed(store):
    found = []
    for entry in reversed(store.history()):
        game, steps = store.public_record(entry.id)
        assert all(tell_all(step.events, game.names) for step in steps)
        assert list(game_ui(game.key).report(game, steps).rows) == list(game.names)
        assert (steps[-1].view, entry.summary.standings) == (game.view(), game.standings())
        found.append(
            (game.key, entry.summary.names, entry.finished, len(steps) - 1, game.view().scores)
        )
    assert found == GAMES


def test_the_unfinished_games_go_on(store):
    for entry in store.history()[:2]:
        console, before = store.resume(entry.id), len(store.steps(entry.id))
        play_at_random(console, Random(1), 1)
        assert len(store.steps(entry.id)) == before + 1


def test_settings_and_statistics_are_kept(store):
    assert load_preferences(store.settings).felt == "wine"
    saved = store.settings.get("house-rules/in-between", dict[str, InBetweenRules], {})
    assert saved == {"Friday": InBetweenRules(pot=200)}
    nets = {career.name: career.net for career in careers(store.history(), "in-between")}
    assert nets == {"Ann": GAMES[1][4][0] - 100, "Bo": GAMES[1][4][1] - 100}


def test_the_second_fixture_has_every_action_and_event(open_store, data_dir):
    data_dir.mkdir()
    shutil.copyfile(Path(__file__).with_name("format-1-everything.sqlite3"), data_dir / FILE_NAME)
    store = open_store()
    steps = [step for entry in store.history() for step in store.steps(entry.id)]
    assert len({type(step.action) for step in steps if step.action}) == 12
    assert len({type(event) for step in steps for event in step.events}) == 18
