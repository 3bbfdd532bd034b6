"""A store that cannot be written, that another copy uses, or that changes under a game."""

import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from acey_qt import Bet, InBetweenRules
from acey_qt.app.shell.preferences import load_preferences
from acey_qt.play.session import Session
from acey_qt.storage import files, schema
from acey_qt.storage.errors import FellBehindError
from acey_qt.widgets.style.preferences import Preferences
from tests.helpers import answer, begin, steps_of
from tests.storage.tampering import PAGE, checked, locked, overwrite, run_sql

RICH = InBetweenRules(balance=10**6)
takes_an_open_file = pytest.mark.skipif(os.name == "nt", reason="Windows keeps open files in place")


def bets(store, game_id):
    return [step.action and step.action.amount for step in steps_of(store, game_id)]


def test_a_full_disk_is_reported_once_and_nothing_is_missing_afterwards(
    open_store, heard, monkeypatch
):
    connect, full = sqlite3.connect, False

    def connect_to_full_disk(*args, **options):
        connection = connect(*args, **options)
        if full:
            connection.execute("PRAGMA max_page_count = 1")  # SQLite then reports a full disk.
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_to_full_disk)
    first = begin(store := open_store())
    store.close()
    full = True
    answer(first, *[Bet(1)] * 30)
    second = begin(store)
    [trouble] = heard.troubles
    assert "not being saved" in trouble and "full" in trouble

    full = False
    answer(second, Bet(1))
    assert (heard.troubles[1:], heard.news) == ([None], [])
    assert [len(steps_of(open_store(), each.id)) for each in (first, second)] == [31, 2]


def test_an_unusable_folder_is_reported_and_used_once_it_works(open_store, heard, data_dir):
    data_dir.write_text("a file where the folder should be")
    session = begin(store := open_store())
    store.settings.put("felt", "blue")
    answer(session, Bet(1))
    assert str(data_dir) in heard.troubles[0] and store.settings.get("felt", str, "") == "blue"
    data_dir.unlink()
    store.retry()
    assert Session.resume(open_store(), session.id).console.game == session.console.game
    assert open_store().settings.get("felt", str, "") == "blue"


def test_moves_that_wait_are_listed_replayed_and_continued(open_store, path):
    session = begin(store := open_store(), RICH)
    with locked(path):
        answer(session, Bet(1), Bet(2))
        assert [entry.row.step for entry in store.archive.history()] == [2]
        resumed = Session.resume(store, store.archive.game_to_resume())
        session.close()
        answer(resumed, Bet(3))
        assert (bets(store, session.id), store.saver.unsaved_moves) == ([None, 1, 2, 3], 3)
    store.retry()
    assert bets(open_store(), session.id) == [None, 1, 2, 3]


def test_a_lock_is_waited_for_once_and_not_at_every_move(open_store, path, monkeypatch):
    waits, connect = [], files.connect

    def watched(*args):
        connection = connect(*args)
        connection.set_trace_callback(lambda sql: "busy_timeout" in sql and waits.append(sql))
        return connection

    monkeypatch.setattr(files, "connect", watched)
    session = begin(store := open_store())
    store._database._lock_timeout = 0.003
    with locked(path):
        waits.clear()
        answer(session, Bet(1), Bet(1), Bet(1))
    answer(session, Bet(1), Bet(1))
    assert [int(sql.split()[-1]) for sql in waits] == [3, 0, 0, 0, 3]


def test_moves_that_wait_at_closing_are_taken_up_at_the_next_start(open_store, heard, path):
    session = begin(store := open_store(), RICH)
    with locked(path):
        answer(session, Bet(1), Bet(2))
        store.close()
        with closing(open_store()) as still_locked:
            assert bets(still_locked, session.id) == [None, 1, 2]
        [kept] = path.parent.glob("acey-unsaved-*")
    assert str(kept) in heard.news[-1]
    open_store()
    assert not kept.exists() and run_sql(path, "SELECT count(*) FROM steps") == [(3,)]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_to_the_terminal_saves_the_moves_that_wait(open_store, data_dir, name):
    data_dir.write_text("in the way")
    number, pipes = signal.Signals[name], dict.fromkeys(("stdin", "stdout", "stderr"), -1)
    command = [sys.executable, "-m", "acey_qt", "text", "--json"]
    default = lambda: signal.signal(number, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, preexec_fn=default, bufsize=0, **pipes) as process:
        process.stdin.write(b"1\n2\n")
        assert all(process.stdout.readline() for _ in range(3))
        data_dir.unlink()
        process.send_signal(number)
        # Python sees no signal that comes just before it blocks to read, until something wakes it.
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.send_signal(number)
        assert process.wait() == 128 + number and b"Traceback" not in process.stderr.read()
    store = open_store()
    assert bets(store, store.archive.game_to_resume()) == [None, 1, 2]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_side_files_left_read_only_are_made_writable(open_store, path):
    begin(checked(open_store()))
    for side in files.side_files(path):
        side.chmod(0o444)
    begin(open_store())
    assert all(side.stat().st_mode & stat.S_IWUSR for side in files.side_files(path))


def test_a_newer_database_is_left_untouched(open_store, heard, path):
    with closing(open_store()) as store:
        begin(store)
    run_sql(path, f"PRAGMA user_version = {schema.FORMAT + 1}")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with closing(open_store()) as store:
        store.settings.put("felt", "blue")
        assert answer(begin(store), Bet(1)).deck < 50
    assert "newer version" in heard.troubles[0]
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_two_copies_started_at_once_both_save(open_store):
    command = [sys.executable, "-m", "acey_qt", "text", "--json", "--set", "balance=10000"]
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    copies = [subprocess.Popen(command, stdout=subprocess.DEVNULL, **pipes) for _ in range(2)]
    for copy in copies:
        copy.stdin.write(b"1\n" * 600)  # These moves make each copy checkpoint the log.
        copy.stdin.flush()
    assert [copy.communicate()[1] for copy in copies] == [b"", b""]
    store = open_store()
    assert [len(steps_of(store, entry.id)) for entry in store.archive.history()] == [601, 601]


def test_the_copy_that_fell_behind_is_told_overwrites_nothing_and_plays_on(open_store, heard):
    ahead = begin(open_store(), deck="8h Qs 2d 3d")
    behind = Session.resume(open_store(), ahead.id)
    answer(ahead, Bet(7))
    with pytest.raises(FellBehindError):
        answer(behind, Bet(50))
    assert "another copy" in heard.news[0] and behind.step.view == ahead.step.view
    answer(behind, Bet(2))
    assert bets(open_store(), ahead.id) == [None, 7, 2]


def test_a_game_that_diverged_in_two_copies_is_kept_as_two_games(open_store, heard, path):
    here = begin(store := open_store(), RICH)
    there = Session.resume(open_store(), here.id)
    with locked(path):
        answer(here, Bet(1), Bet(2))
    answer(there, Bet(7))
    store.retry()
    assert [bets(open_store(), each.id) for each in (here, there)] == [[None, 1, 2], [None, 7]]
    assert "two games" in heard.news[0]


def test_a_game_deleted_by_another_copy_comes_back_whole_if_it_is_played_on(open_store, heard):
    session = begin(store := open_store(), RICH)
    answer(session, Bet(1), Bet(2))
    resumed = Session.resume(store, session.id)
    open_store().archive.delete(session.id)
    store.retry()
    assert store.archive.history() == []
    answer(resumed, Bet(3))
    assert bets(open_store(), session.id) == [None, 1, 2, 3] and "deleted" in heard.news[0]


def delete_the_folder(path, _):
    shutil.rmtree(path.parent)


def delete_the_file(path, _):
    path.unlink()


def move_another_over_it(path, other):
    other.replace(path)


@pytest.mark.parametrize("then", ["move", "close"])
@pytest.mark.parametrize(
    ("change", "word"),
    [
        pytest.param(delete_the_folder, "deleted", marks=takes_an_open_file),
        pytest.param(delete_the_file, "deleted", marks=takes_an_open_file),
        pytest.param(move_another_over_it, "replaced", marks=takes_an_open_file),
    ],
)
def test_a_store_that_changes_under_a_game_is_noticed(
    open_store, heard, path, tmp_path, change, word, then
):
    with closing(open_store(tmp_path / "other")) as other:
        answer(theirs := begin(other, RICH), Bet(9))
    session = begin(store := checked(open_store()), RICH)
    answer(session, Bet(1), Bet(2))
    change(path, tmp_path / "other" / path.name)
    answer(session, *[Bet(3)] * (then == "move"))
    store.close()

    [news] = heard.news
    store = open_store()
    found = {entry.id: bets(store, entry.id) for entry in store.archive.history()}
    assert word in news and found.pop(session.id) == [None, 1, 2, 3][: 3 + (then == "move")]
    assert found == ({theirs.id: [None, 9]} if word == "replaced" else {})


def test_a_store_that_is_only_touched_or_checkpointed_is_not_taken_for_another(
    open_store, heard, path
):
    session = begin(open_store(), RICH)
    for mode in ("PASSIVE", "TRUNCATE"):
        answer(session, Bet(1))
        os.utime(path)
        run_sql(path, f"PRAGMA wal_checkpoint({mode})")
    answer(session, Bet(1))
    assert heard.news == [] and len(bets(open_store(), session.id)) == 4


def test_a_damaged_preference_falls_back_alone(open_store, path):
    settings = open_store().settings
    for key, value in {"felt": "blue", "speed": "warp", "volume": 900, "coach": False}.items():
        settings.put(key, value)
    run_sql(path, "UPDATE settings SET value = x'ff' WHERE key = 'coach'")
    assert load_preferences(settings) == Preferences(felt="blue")


def test_the_log_is_kept_small_on_a_nearly_full_disk(open_store, path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=300_000))
    answer(begin(checked(open_store()), RICH), *[Bet(1)] * 40)
    assert files.log_of(path).stat().st_size < 60_000


@pytest.mark.parametrize(
    "fault", ["page", "short file", pytest.param("no log", marks=takes_an_open_file), "short log"]
)
def test_a_fault_that_sqlite_does_not_meet_costs_the_game_in_play_nothing(open_store, path, fault):
    with closing(open_store()) as store:
        answer(first := begin(store, RICH), *[Bet(1)] * 30)
    answer(session := Session.resume(store := checked(open_store()), first.id), Bet(1), Bet(1))
    # Another process does the damage, as closing the file in this one would drop SQLite's locks.
    spoil = {
        "page": "f.seek(f.read().index(b'{\"number\":3,') // 4096 * 4096); f.write(bytes(4096))",
        "short file": "f.truncate(4096)",
        "no log": "import os; os.remove(f.name + '-wal')",
        "short log": "open(f.name + '-wal', 'wb')",
    }[fault]
    subprocess.run([sys.executable, "-c", f"f = open({str(path)!r}, 'r+b'); {spoil}"], check=True)
    answer(session, Bet(1))
    store.close()
    assert len(steps_of(open_store(), session.id)) == 34


@takes_an_open_file
def test_when_the_folder_goes_every_move_counts_as_unsaved(open_store, heard, data_dir):
    answer(begin(store := checked(open_store()), RICH), *[Bet(1)] * 5)
    shutil.rmtree(data_dir)
    data_dir.write_text("in the way")
    store.close()
    assert "deleted" in heard.news[0] and "lost: 5" in heard.news[-1]


@pytest.mark.parametrize(
    ("at", "rubbish"), [(18, b"U"), (32, b"U" * 480), (3 * 4096 - 512, bytes(512))]
)
def test_damage_to_part_of_the_header_or_an_index_hides_no_game(
    open_store, heard, path, at, rubbish
):
    with closing(open_store()) as store:
        session = begin(store)
    with path.open("r+b") as file:
        file.seek(at)
        file.write(rubbish)
    store = open_store()
    answer(Session.resume(store, store.archive.game_to_resume()), Bet(1))
    assert bets(open_store(), session.id) == [None, 1] and heard.troubles == []


def test_a_damaged_file_of_unsaved_moves_is_salvaged(open_store, heard, path):
    session = begin(store := open_store(), RICH)
    with locked(path):
        answer(session, Bet(1), Bet(2))
        store.close()
    [kept] = path.parent.glob("acey-unsaved-*")
    overwrite(kept, 2 * PAGE, bytes(PAGE))
    assert bets(open_store(), session.id) == [None, 1, 2] and "damaged" in heard.news[-1]
