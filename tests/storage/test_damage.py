"""Tests of records that do not parse, and of values that parse but are impossible."""

import json

import pytest

from acey_qt import Bet, Player
from acey_qt.games import GAMES
from acey_qt.play.session import Session
from acey_qt.storage.errors import StorageError
from acey_qt.storage.statistics import player_histories
from tests.helpers import (
    EFFORT,
    answer,
    begin,
    reader_of,
    reviewed,
    steps_of,
)
from tests.storage.tampering import run_sql


@pytest.mark.parametrize(
    "change",
    [
        *(
            f"{column} = {rubbish}"
            for column in ("snapshot", "summary")
            for rubbish in ("7", "'{'", "'[]'", "x'ff00'")
        ),
        *(f"played = {date}" for date in ("1e300", "-1e300", "9e999", "'soon'")),
        *(f"step = {step}" for step in ("-1", "1e300")),
        "finished = 1",
        """snapshot = replace(snapshot, '"number":2', '"number":1')""",
        """snapshot = replace(snapshot, '"balance":100,"active"', '"balance":101,"active"')""",
    ],
)
def test_one_unreadable_game_does_not_hide_the_others(open_store, path, change):
    good, bad = begin(store := open_store()), begin(store)
    run_sql(path, f"UPDATE games SET {change} WHERE id = ?", (bad.id,))
    readable = {entry.id: entry.readable for entry in store.archive.history()}
    assert readable == {good.id: True, bad.id: False}
    assert store.archive.game_to_resume() == (bad if change.startswith("summary") else good).id


def test_a_damaged_step_costs_the_replay_that_move_alone(open_store, path):
    answer(session := begin(store := open_store()), Bet(1), Bet(1), Bet(1))
    run_sql(path, "UPDATE steps SET record = 'null' WHERE number IN (1, 3)")
    steps = steps_of(store, session.id)
    assert [step.number for step in steps] == [0, 2, 3] and steps[-1].view == session.step.view
    assert not Session.resume(store, session.id).over


def corrupted_versions(record):
    """Yield this JSON many times, each time with one value made nonsense."""

    def variants(value):
        if isinstance(value, dict | list):
            keys = list(value) if isinstance(value, dict) else range(min(len(value), 3))
            for key in keys:
                for variant in variants(value[key]):
                    changed = value.copy()
                    changed[key] = variant
                    yield changed
            if isinstance(value, list) and value:
                yield from (value[:-1], [*value, value[0]], [])
            if value:
                yield None
        elif isinstance(value, bool):
            yield not value
        elif isinstance(value, int):
            yield from (0, -1, 2, 77, 10**400, None)

    return map(json.dumps, variants(json.loads(record)))


STRIDE = 1 if EFFORT > 1 else 7  # Seven is coprime to the six bad values tried for a number.


def use_game(store, game_id, folder):
    reader = reader_of(store, game_id)
    reviewed(reader)
    reader.csv(lambda _: None)
    session = Session.resume(store, game_id)
    for step in session.recent_steps(9):
        session.words.progress(step.view)
        session.definition.terminal_format().state(step.view)
    for _ in range(3):
        if move := session.computer_move():
            session.console.submit(move())
    session.close()


@pytest.mark.parametrize("key", GAMES)
def test_no_value_that_parses_gives_a_traceback(open_store, path, tmp_path, key):
    rules = [*GAMES[key].game.presets.values()][1].rules
    session = begin(store := open_store(), rules, [Player("A", "casual"), Player("B", "casual")])
    for _ in range(9):
        answer(session, session.computer_move()())
    refused = 0
    places = [("games", "snapshot", "1"), ("games", "summary", "1")]
    for table, column, where in [*places, *(("steps", "record", f"number = {n}") for n in (3, 6))]:
        [(good,)] = run_sql(path, f"SELECT {column} FROM {table} WHERE {where}")
        for text in (*list(corrupted_versions(good))[::STRIDE], good):
            run_sql(path, f"UPDATE {table} SET {column} = ? WHERE {where}", (text,))
            history = [
                entry._replace(row=entry.row._replace(finished=True))
                for entry in store.archive.history()
            ]
            for player in player_histories(history, key):
                session.words.best(player.best_game.standing.best)
            try:
                use_game(store, session.id, tmp_path)
            except StorageError:
                refused += 1
    assert refused > 100 / STRIDE
