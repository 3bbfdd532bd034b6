import shutil
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from acey_qt import Bet
from acey_qt.storage import files
from acey_qt.storage.errors import IncompleteBackupError, StorageError
from tests.helpers import answer, begin, steps_of
from tests.storage.tampering import HERE, contents, hide_a_row, locked, overwrite, run_sql


def test_a_backup_is_one_file_with_the_log_and_the_waiting_moves(open_store, path, tmp_path):
    answer(session := begin(store := open_store()), Bet(1))
    store.settings.put("felt", "blue")
    (folder := tmp_path / "stick").mkdir()
    with locked(path):
        answer(session, Bet(1))
        assert store.backups.back_up(folder / path.name)
    assert [file.name for file in folder.iterdir()] == [path.name]
    copy = open_store(folder)
    assert (len(steps_of(copy, session.id)), copy.settings.get("felt", str, "")) == (3, "blue")


def test_with_no_store_to_read_a_backup_still_has_the_waiting_games(open_store, data_dir, tmp_path):
    data_dir.write_text("in the way")
    answer(begin(store := open_store()), Bet(1))
    assert not store.backups.back_up(tmp_path / "backup")
    assert len(contents(tmp_path / "backup")["steps"]) == 2


def test_restoring_keeps_what_it_replaces(open_store, heard, path, tmp_path):
    first = begin(store := open_store())
    store.backups.back_up(backup := tmp_path / "it's 100% #1.sqlite3")
    store.archive.delete(first.id)
    second = begin(store)
    kept = store.backups.restore(backup)
    assert [entry.id for entry in store.archive.history()] == [first.id]
    store.backups.restore(kept)
    store.close()
    assert [entry.id for entry in open_store().archive.history()] == [second.id]
    assert heard.news == []


def test_a_file_on_a_windows_share_has_a_uri_that_sqlite_takes():
    on_share = files.uri_of(PureWindowsPath(r"\\den\games\100% mine.sqlite3"))
    assert on_share == "file:////den/games/100%25%20mine.sqlite3"
    assert files.uri_of(PureWindowsPath(r"C:\a#b")) == "file:///C:/a%23b"


def test_a_backup_of_an_older_format_is_restored_and_left_as_it_is(open_store, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    backup = shutil.copyfile(HERE / "format-1-everything.sqlite3", folder / "old.sqlite3")
    (store := open_store()).backups.restore(backup)
    assert sum(len(steps_of(store, entry.id)) for entry in store.archive.history()) == 143
    assert list(folder.iterdir()) == [backup]
    assert backup.read_bytes() == (HERE / "format-1-everything.sqlite3").read_bytes()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.write_text("shopping list"), "not a backup"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (lambda file: run_sql(file, "DROP TABLE steps"), "not a backup"),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), "newer version"),
        (lambda file: file.unlink(), "No such file|cannot find|not found"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(open_store, path, tmp_path, spoil, words):
    begin(store := open_store())
    store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    spoil(backup)
    before = contents(path)
    with pytest.raises(StorageError, match=words):
        store.backups.restore(backup)
    assert contents(path) == before


def sql(statement):
    return lambda file: run_sql(file, statement)


def zero_40_bytes_of(text):
    return lambda file: overwrite(file, file.read_bytes().rindex(text), bytes(40))


@pytest.mark.parametrize("release", ["format-1-everything.sqlite3", "format-2.sqlite3"])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "check of its pages"),
        (lambda file: hide_a_row(file, b'"standings"'), "check of its pages"),
        (sql("ALTER TABLE games DROP COLUMN app_version"), "games, .*: app_version"),
        (sql("ALTER TABLE steps RENAME number TO n"), "steps, .*: n, number"),
        (sql("ALTER TABLE settings ADD more"), "settings, .*: more"),
        (zero_40_bytes_of(b'"events"'), "Moves that cannot be read: 1"),
        (sql("DELETE FROM steps WHERE rowid IN (1, 5)"), "Moves that cannot be read: 2"),
        (sql("UPDATE steps SET number = 999 WHERE rowid = 1"), "Moves that cannot be read: 1"),
        (sql("UPDATE games SET step = step + 1"), r"Moves that cannot be read: 1[13]\."),
        (sql("UPDATE games SET snapshot = '{}' WHERE NOT finished"), "Games that .*: 3"),
        (sql("UPDATE games SET summary = 7 WHERE NOT finished"), "Games that .*: 3"),
        (sql("DELETE FROM games WHERE NOT finished"), "Games that .*: 3"),
        (sql("UPDATE settings SET value = '{' WHERE key = 'felt'"), "Settings that .*: 1"),
    ],
)
def test_every_record_is_read_before_anything_is_replaced(
    open_store, path, tmp_path, release, spoil, words
):
    begin(store := open_store())
    spoil(backup := shutil.copyfile(HERE / release, tmp_path / "backup.sqlite3"))
    before = contents(path)
    with pytest.raises(StorageError, match=f"{words}.*Nothing has been replaced"):
        store.backups.restore(backup)
    assert contents(path) == before and not list(path.parent.glob("acey-before*"))


def test_a_backup_of_a_store_that_had_lost_a_move_can_still_be_restored(open_store, path, tmp_path):
    answer(session := begin(store := open_store()), Bet(1), Bet(1))
    run_sql(path, "DELETE FROM steps WHERE number = 1")
    store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    store.archive.delete(session.id)
    with pytest.raises(IncompleteBackupError):
        store.backups.restore(backup)
    store.backups.restore(backup, allow_gaps=True)
    assert [step.number for step in steps_of(store, session.id)] == [0, 2]


def test_a_locked_store_is_not_restored_over(open_store, path, tmp_path):
    with closing(open_store(tmp_path / "other")) as other:
        begin(other)
    begin(store := open_store())
    with locked(path), pytest.raises(StorageError, match="locked"):
        store.backups.restore(tmp_path / "other" / path.name)
    assert not list(path.parent.glob("acey-before*"))


def test_a_backup_that_cannot_be_written_names_its_place(open_store, path, tmp_path):
    begin(store := open_store())
    for target, words in ((tmp_path / "gone" / "b", "gone"), (path, "Acey is using")):
        with pytest.raises(StorageError, match=words):
            store.backups.back_up(target)
    assert len(store.archive.history()) == 1
