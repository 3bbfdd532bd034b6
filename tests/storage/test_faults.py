import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from acey_qt import Bet
from acey_qt.app.preferences import load_preferences
from acey_qt.storage.database import FILE_NAME, StorageError
from acey_qt.storage.store import FellBehindError
from acey_qt.widgets.style.preferences import Preferences
from tests.helpers import game, play


@pytest.fixture
def path(data_dir):
    data_dir.mkdir()
    return data_dir / FILE_NAME


def run_sql(path, *statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(*statement)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: b"not a database at all" * 99,
        lambda good: good[: len(good) // 3],
        lambda good: good[:4096] + b"\xff" * (len(good) - 4096),
    ],
)
def test_a_damaged_file_is_moved_aside_whole_and_a_new_one_begun(open_store, notices, path, spoil):
    with closing(open_store()) as store:
        store.record(game())
    path.write_bytes(damaged := spoil(path.read_bytes()))
    store = open_store()
    game_id = store.record(game())
    [aside] = path.parent.glob("acey-damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert [str(aside) in notice.text for notice in notices] == [True]
    assert [entry.id for entry in store.history()] == [game_id]


@pytest.mark.parametrize("column", ["snapshot", "summary", "snapshot, summary"])
@pytest.mark.parametrize("rubbish", ["'{'", "'[]'", "x'ff00'", "7"])
def test_one_unreadable_game_does_not_hide_the_others(open_store, path, column, rubbish):
    store = open_store()
    good, bad = store.record(game()), store.record(game())
    values = ", ".join([rubbish] * len(column.split()))
    run_sql(path, f"UPDATE games SET ({column}) = ({values}) WHERE id = ?", (bad,))
    assert [entry.id for entry in store.history() if entry.summary][-1] == good
    assert store.game_to_resume() == (good if "snapshot" in column else bad)


def test_a_damaged_step_spoils_the_replay_but_not_the_game(open_store, path):
    store = open_store()
    game_id = store.record(game())
    run_sql(path, "UPDATE steps SET record = 'null'")
    with pytest.raises(StorageError, match="damaged"):
        store.steps(game_id)
    assert store.resume(game_id).good()


def test_a_full_disk_is_reported_once_and_nothing_is_missing_afterwards(
    open_store, notices, monkeypatch
):
    connect, full = sqlite3.connect, False

    def cramped(*args, **options):
        connection = connect(*args, **options)
        if full:
            connection.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full"
        return connection

    monkeypatch.setattr(sqlite3, "connect", cramped)
    store, first, second = open_store(), game(), game()
    first_id = store.record(first)
    store.close()
    full = True
    play(first, *[Bet(1)] * 30)
    second_id = store.record(second)
    assert [(n.lasting, "not being saved" in n.text, "full" in n.text) for n in notices] == [
        (True,) * 3
    ]

    full = False
    play(second, Bet(1))
    assert notices[-1] == ("Saving works again, and no move is missing.", False)
    assert [len(open_store().steps(each)) for each in (first_id, second_id)] == [31, 2]


def test_an_unusable_folder_is_reported_and_used_once_it_works(open_store, notices, data_dir):
    data_dir.write_text("a file where the folder should be")
    store, console = open_store(), game()
    game_id = store.record(console)
    store.settings.put("felt", "blue")
    play(console, Bet(1))
    assert notices[0].lasting and str(data_dir) in notices[0].text
    assert store.settings.get("felt", str, "") == "blue"
    data_dir.unlink()
    store.retry()
    assert open_store().resume(game_id).game == console.game


def test_a_newer_database_is_left_untouched(open_store, notices, path):
    with closing(open_store()) as store:
        store.record(game())
    run_sql(path, "PRAGMA user_version = 2")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with closing(open_store()) as store:
        store.record(console := game())
        store.settings.put("felt", "blue")
        assert play(console, Bet(1)).deck < 50
    assert "newer version" in notices[0].text and notices[0].lasting
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_two_copies_started_at_once_both_save(open_store):
    command = [sys.executable, "-m", "acey_qt", "text", "--json", "--set", "balance=1000"]
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    copies = [subprocess.Popen(command, stdout=subprocess.DEVNULL, **pipes) for _ in range(2)]
    for copy in copies:
        copy.stdin.write(b"1\n" * 200)
        copy.stdin.flush()
    assert [copy.communicate()[1] for copy in copies] == [b"", b""]
    store = open_store()
    assert [len(store.steps(entry.id)) for entry in store.history()] == [201, 201]


def test_the_copy_that_fell_behind_is_told_overwrites_nothing_and_plays_on(open_store, notices):
    ahead = game(deck="8h Qs 2d 3d")
    game_id = open_store().record(ahead)
    behind = open_store().resume(game_id)
    play(ahead, Bet(7))
    with pytest.raises(FellBehindError):
        play(behind, Bet(50))
    assert "another copy" in notices[0].text
    assert behind.view() == open_store().resume(game_id).view() == ahead.view()
    play(behind, Bet(2))
    assert [step.action for step in open_store().steps(game_id)] == [None, Bet(7), Bet(2)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_a_game_outlives_the_deletion_of_its_file(open_store, data_dir):
    console = game()
    game_id = open_store().record(console)
    for file in data_dir.iterdir():
        file.unlink()
    play(console, Bet(1))
    assert open_store().resume(game_id).game == console.game


def test_a_damaged_preference_falls_back_alone(open_store, path):
    settings = open_store().settings
    for key, value in {"felt": "blue", "speed": "warp", "volume": 900, "coach": False}.items():
        settings.put(key, value)
    run_sql(path, "UPDATE settings SET value = x'ff' WHERE key = 'coach'")
    assert load_preferences(settings) == Preferences(felt="blue")
