"""Damaged pages, and values that parse but cannot be."""

import json
import re
from contextlib import closing, suppress
from random import Random

import pytest

from acey_qt import Bet, EndGame, InBetweenRules, Player
from acey_qt.games import GAMES
from acey_qt.play.session import Session
from acey_qt.storage.errors import StorageError
from acey_qt.storage.statistics import careers
from tests.helpers import (
    EFFORT,
    PARTY,
    STANDARD,
    answer,
    answer_at_random,
    begin,
    record_of,
    reviewed,
    steps_of,
)
from tests.storage.tampering import contents, run_sql

PAGE = 4096
LONG_DECK = " / ".join(["2c 9d Ks 4h 7s Jc 3d Qh"] * 150)  # Its snapshot overflows a page.


@pytest.fixture
def six_games(open_store, path):
    with closing(open_store()) as store:
        store.settings.put("felt", "wine")
        for seed in range(6):
            session = begin(store, [PARTY, STANDARD][seed % 2], deck=LONG_DECK * (seed == 2))
            answer_at_random(session, Random(seed), 10)
    return contents(path)


def use_everything(store):
    store.settings.get("felt", str, "")
    for entry in store.archive.history():
        with suppress(StorageError):
            store.archive.recording(entry.id)
    store.archive.latest_unfinished()
    store.settings.put("felt", store.settings.get("felt", str, "wine"))


@pytest.mark.parametrize("fill", [b"\0", b"\xff", None])
def test_a_damaged_page_costs_only_what_was_on_it(
    open_store, heard, six_games, path, tmp_path, fill
):
    good = path.read_bytes()
    for start in range(0, len(good), PAGE):
        page = good[start : start + PAGE]
        damaged = good[:start] + (fill * PAGE if fill else Random(start).randbytes(PAGE))
        damaged += good[start + PAGE :]
        folder = tmp_path / str(start)
        folder.mkdir()
        (folder / path.name).write_bytes(damaged)
        heard.news.clear()
        with closing(open_store(folder)) as store:
            use_everything(store)
        if not (aside := list(folder.glob("acey-damaged-*"))):
            continue  # Nothing that SQLite reads, or only text within one record.
        assert [each.read_bytes() for each in aside] == [damaged]

        found, news = contents(folder / path.name), heard.news[0]
        games = six_games["games"] - found["games"]
        steps = {
            s for s in six_games["steps"] - found["steps"] if s[0] not in {g[0] for g in games}
        }
        assert all(step[2].encode() in page for step in steps)
        assert all(game[5].encode() in page or page[100:200] in game[6].encode() for game in games)
        assert str(aside[0]) in news
        assert re.findall(r"Games lost: (\d+)", news) == [str(len(games))] * bool(games)
        assert re.findall(r"replays: (\d+)", news) == [str(len(steps))] * bool(steps)
        assert ("Settings lost: 1" in news) == (b'felt"wine"' in page)
    assert len(list(tmp_path.glob("*/acey-damaged-*"))) > len(good) // PAGE - 6


@pytest.mark.parametrize("rubbish", [b"not a database at all" * 99, b"SQLite format 3\0"])
def test_a_file_with_nothing_readable_is_kept_and_a_new_one_begun(open_store, heard, path, rubbish):
    path.write_bytes(rubbish)
    session = begin(store := open_store())
    [aside] = path.parent.glob("acey-damaged-*.sqlite3")
    assert aside.read_bytes() == rubbish and "Nothing in it could be read" in heard.news[0]
    assert [entry.id for entry in store.archive.history()] == [session.id]


def test_salvage_does_not_bring_back_a_deleted_game(open_store, six_games, path):
    deleted = next(iter(six_games["games"]))[0]
    with closing(open_store()) as store:
        store.archive.delete(deleted)
    with path.open("r+b") as file:
        file.seek(100)
        file.write(bytes(PAGE - 100))
    assert {entry.id for entry in open_store().archive.history()} == {
        game[0] for game in six_games["games"]
    } - {deleted}


@pytest.mark.parametrize("length", [PAGE, 10**6])
def test_the_game_in_play_keeps_its_earlier_moves(open_store, heard, path, length):
    with closing(open_store()) as store:
        answer(first := begin(store, InBetweenRules(balance=999)), *[Bet(1)] * 40)
    session = Session.resume(store := open_store(), first.id)
    answer(other := begin(store), Bet(1), EndGame())  # This one is only in the log so far.
    other.close()
    with path.open("r+b") as file:
        file.write(b"\xff" * min(length, path.stat().st_size))
    answer(session, Bet(1))
    assert "damaged" in heard.news[0] and "keeps all its moves" in heard.news[0]
    assert len(steps_of(open_store(), session.id)) == 42
    assert record_of(open_store(), other.id).over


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


def spoilt(record):
    """This JSON, with one value after another made nonsense."""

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


STRIDE = 1 if EFFORT > 1 else 7  # It shares no factor with the six values that a number is given.


def use_game(store, game_id, folder):
    record = record_of(store, game_id)
    reviewed(record)
    record.csv(lambda _: None)
    session = Session.resume(store, game_id)
    for step in session.recent_steps(9):
        session.words.progress(step.view)
        session.kind.dialect().state(step.view)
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
        for text in (*list(spoilt(good))[::STRIDE], good):
            run_sql(path, f"UPDATE {table} SET {column} = ? WHERE {where}", (text,))
            history = [
                entry._replace(row=entry.row._replace(finished=True))
                for entry in store.archive.history()
            ]
            for career in careers(history, key):
                session.words.best(career.best_game.standing.best)
            try:
                use_game(store, session.id, tmp_path)
            except StorageError:
                refused += 1
    assert refused > 100 / STRIDE
