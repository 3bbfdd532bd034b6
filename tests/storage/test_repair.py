"""The check, the automatic backups, and repairing a damaged store."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from acey_qt import Bet, EndGame, InBetweenRules
from acey_qt.play.session import Session
from acey_qt.storage import files
from acey_qt.storage.errors import StorageError
from acey_qt.storage.store import Store
from tests.helpers import (
    EFFORT,
    PARTY,
    STANDARD,
    Listener,
    answer,
    answer_at_random,
    begin,
    steps_of,
)
from tests.storage.tampering import (
    PAGE,
    cell_counts,
    checked,
    contents,
    hide_a_row,
    locked,
    overwrite,
    run_sql,
)

RICH = InBetweenRules(balance=10**6)
LONG_DECK = " / ".join(["2c 9d Ks 4h 7s Jc 3d Qh"] * 150)  # Its snapshot overflows a page.
NEWER, OLDER = "acey-automatic-1.sqlite3", "acey-automatic-2.sqlite3"
A_GAME = b'"person_moved"'
TERMINAL = [sys.executable, "-m", "acey_qt", "text", "--json"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("six games")
    with closing(checked(Store(folder, Listener(), patience=0))) as store:
        store.settings.put("felt", "wine")
        for seed in range(6):
            session = begin(store, [PARTY, STANDARD][seed % 2], deck=LONG_DECK * (seed == 2))
            answer_at_random(session, Random(seed), 8)
    return folder


@pytest.fixture
def six_games(original, path):
    """Return a closed store whose newer backup has everything, and whose older one is empty."""
    shutil.copytree(original, path.parent, dirs_exist_ok=True)
    return contents(path)


def spliced(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def lower_counts(data):
    return [spliced(data, at, (count - 1).to_bytes(2)) for at, count in cell_counts(data)]


def higher_counts(data):
    return [spliced(data, at, (count + 1).to_bytes(2)) for at, count in cell_counts(data)]


def zeroed_pages(data):
    return [spliced(data, at, bytes(PAGE)) for at in range(0, len(data), PAGE)]


def random_pages(data):
    return [spliced(data, at, Random(at).randbytes(PAGE)) for at in range(0, len(data), PAGE)]


def cut_short(data):
    return [data[:length] for length in (-100, 1, 0, 50, *range(PAGE, len(data), 2 * PAGE))]


def garbled_header(data):
    places = [spliced(data, at, b"UU") for at in (0, 16, 19, 20, 28, 32, 36, 44, 60, 100)]
    return [spliced(data, 60, bytes(4)), spliced(data, 32, b"U" * 480), *places]


def count_in(news, words):
    return sum(map(int, re.findall(rf"{words}:? (\d+)", news)))


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize(
    "damage", [lower_counts, higher_counts, zeroed_pages, random_pages, cut_short, garbled_header]
)
def test_damage_is_reported_with_true_counts(
    open_store, heard, six_games, path, tmp_path, damage, backed_up
):
    for number, damaged in enumerate(damage(path.read_bytes())[:: 1 if EFFORT > 1 else 3]):
        (folder := tmp_path / str(number)).mkdir()
        (folder / path.name).write_bytes(damaged)
        if backed_up:
            shutil.copy(path.with_name(NEWER), folder)
        elif len(damaged) < 2:
            continue  # Without a backup, an emptied file looks like a new store.
        heard.news.clear()
        checked(open_store(folder)).close()
        found = contents(folder / path.name)
        if not heard.news:
            # SQLite's check does not look at the text of a record, such as the long snapshot's end.
            assert found["steps"] == six_games["steps"] and len(found["games"]) == 6
            continue
        [aside], [news] = folder.glob("acey-damaged-*.sqlite3"), heard.news
        assert str(aside) in news and aside.read_bytes()[100 : len(damaged)] == damaged[100:]
        assert count_in(news, "read from it") + count_in(news, ": games") == len(found["games"])
        assert all(found[table] <= six_games[table] for table in found)
        if backed_up:
            assert found == six_games and "lost:" not in news
        elif "Anything else" not in news:
            kept = {game[0] for game in found["games"]}
            moves = [step for step in six_games["steps"] - found["steps"] if step[0] in kept]
            counts = [count_in(news, f"{kind} lost") for kind in ("Games", "Moves", "Settings")]
            assert counts == [6 - len(kept), len(moves), 1 - len(found["settings"])]


def test_the_first_backup_is_taken_on_opening_and_renewed_only_after_a_change(open_store, path):
    def games_in_backups():
        backups = sorted(path.parent.glob("acey-automatic*"))
        return [len(contents(each)["games"]) for each in backups]

    store = checked(open_store())
    assert games_in_backups() == [0]
    for expected in ([1, 0], [2, 1]):
        begin(store)
        store.settings.put("felt", "blue")
        store.close()
        assert games_in_backups() == expected
    store.settings.put("felt", "blue")
    store.close()
    assert games_in_backups() == [2, 1]


def test_moves_left_by_a_kill_are_backed_up_when_the_next_run_closes(open_store, path, tmp_path):
    begin(checked(open_store()))
    killed = shutil.copytree(path.parent, tmp_path / "killed")
    os.utime(killed / NEWER, (0, 0))
    checked(open_store(killed)).close()
    assert len(contents(killed / NEWER)["games"]) == 1


def test_damage_that_comes_after_the_check_is_never_backed_up(open_store, heard, six_games, path):
    (store := checked(open_store())).settings.put("felt", "blue")
    hide_a_row(path, A_GAME)
    store.close()
    assert contents(path.with_name(NEWER)) == six_games and "next start" in heard.news[0]


def test_what_is_newer_than_the_backup_is_kept_or_reported(open_store, heard, path):
    with closing(checked(open_store())) as store:
        answer(old := begin(store, RICH), Bet(1))
        store.settings.put("felt", "wine")
    backup = path.with_name(NEWER).read_bytes()
    with closing(open_store()) as store:
        answer(Session.resume(store, old.id), Bet(2), Bet(3))
        lost, kept = begin(store), begin(store)
        store.settings.put("felt", "blue")
    path.with_name(NEWER).write_bytes(backup)
    run_sql(path, "DELETE FROM games WHERE id IN (?, ?)", (old.id, lost.id))
    overwrite(path, 2 * PAGE, bytes(PAGE))

    store = checked(open_store())
    assert {entry.id: entry.row.step for entry in store.archive.history()} == {
        old.id: 1,
        kept.id: 0,
    }
    assert store.settings.get("felt", str, "") == "blue"
    assert re.search(
        r"read from it: 1\. .* games 1, moves of other games 0, settings 0\. "
        r"Games lost: 1\. .*earlier move: 1\. Moves lost: 2\.$",
        heard.news[0],
    )
    answer(Session.resume(store, old.id), Bet(9))
    assert [step.action for step in steps_of(store, old.id)] == [None, Bet(1), Bet(9)]


@pytest.mark.parametrize("spoilt", [[NEWER], [NEWER, OLDER]])
def test_a_damaged_backup_is_passed_over(open_store, heard, six_games, path, spoilt):
    shutil.copy(path.with_name(NEWER), path.with_name(OLDER))
    for name in (path.name, *spoilt):
        hide_a_row(path.with_name(name), A_GAME)
    games = len(checked(open_store()).archive.history())
    if OLDER in spoilt:
        assert games == 5 and re.search("no sound .* Games lost: 1", heard.news[0])
    else:
        assert games == 6 and "Nothing was found to be missing" in heard.news[0]


@pytest.mark.parametrize("spoilt", [[], [NEWER]])
def test_a_deleted_game_leaves_the_backups_and_no_repair_brings_it_back(
    open_store, path, tmp_path, spoilt
):
    with closing(checked(open_store())) as store:
        kept, deleted = begin(store), begin(store, players=["Secret"])
    shutil.copy(path.with_name(NEWER), path.with_name(OLDER))
    for name in spoilt:
        overwrite(path.with_name(name), 0, bytes(PAGE))
    checked(open_store()).archive.delete(deleted.id)
    killed = shutil.copytree(
        path.parent, tmp_path / "killed", ignore=lambda *_: ["acey.sqlite3-wal"]
    )
    assert not any(b"Secret" in each.read_bytes() for each in killed.glob("acey-automatic*"))
    overwrite(killed / path.name, 0, bytes(PAGE))
    assert [entry.id for entry in open_store(killed).archive.history()] == [kept.id]


def test_what_is_worked_out_again_is_not_reported_as_lost(open_store, heard, path):
    with closing(checked(open_store())) as store:
        game_id = begin(store).id
        store.grades.keep(game_id, {})
        store.grades.keep_mistakes(game_id, 1, [])
        store.figures.keep(game_id, {})
    hide_a_row(path, A_GAME)
    checked(open_store())
    assert "Nothing was found to be missing" in heard.news[0]


def test_a_deletion_that_is_refused_leaves_the_backups_alone(open_store, six_games, path):
    store = checked(open_store())
    with locked(path), pytest.raises(StorageError):
        store.archive.delete(store.archive.history()[0].id)
    assert contents(path.with_name(NEWER)) == six_games


def test_no_repair_brings_back_what_a_restore_replaced(open_store, six_games, path, tmp_path):
    with closing(open_store(tmp_path / "other")) as other:
        begin(other)
    open_store().backups.restore(tmp_path / "other" / path.name)
    assert [len(contents(each)["games"]) for each in path.parent.glob("acey-automatic*")] == [1]


def test_the_backup_of_a_deleted_store_is_put_aside(open_store, heard, six_games, path):
    path.unlink()
    assert checked(open_store()).archive.history() == []
    [kept] = path.parent.glob("acey-before-deletion-*")
    assert contents(kept) == six_games and str(kept) in heard.news[0]


def test_the_game_in_play_survives_the_loss_of_the_whole_file(open_store, heard, path):
    session = begin(store := checked(open_store()), RICH)
    answer(session, *[Bet(1)] * 20)
    run_sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    overwrite(path, 0, b"\xff" * path.stat().st_size)
    answer(session, Bet(1), EndGame())
    store.close()
    assert "damaged" in heard.news[0] and "keeps all its moves" in heard.news[0]
    assert len(steps_of(open_store(), session.id)) == 23


@pytest.mark.parametrize("options", [[], ["--resume"]])
def test_the_terminal_reports_a_repair_however_short_its_run(six_games, path, options):
    hide_a_row(path, A_GAME)
    run = subprocess.run([*TERMINAL, *options], input=b"", capture_output=True, check=True)
    assert b"was damaged" in run.stderr and contents(path)["games"] >= six_games["games"]


def test_two_copies_that_start_on_a_damaged_store_repair_it_once_and_both_save(six_games, path):
    hide_a_row(path, A_GAME)
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    command = [*TERMINAL, "--set", "balance=10000"]
    copies = [subprocess.Popen(command, stdout=subprocess.DEVNULL, **pipes) for _ in range(2)]
    for copy in copies:
        copy.stdin.write(b"1\n" * 200)
        copy.stdin.flush()
    assert sum(b"was damaged" in copy.communicate()[1] for copy in copies) == 1
    found = contents(path)
    assert (len(found["games"]), len(found["steps"] - six_games["steps"])) == (8, 402)


def states_at_each_rename(monkeypatch, folder, scratch, work):
    """Copy the folder as a kill would leave it, before and after each rename in `work`."""
    states = []

    def stored_game(rename):
        def record(source, target):
            states.append(shutil.copytree(folder, scratch / f"state {len(states)}"))
            result = rename(source, target)
            states.append(shutil.copytree(folder, scratch / f"state {len(states)}"))
            return result

        return record

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(Path, name, stored_game(getattr(Path, name)))
        work()
    return states


def test_a_kill_at_any_step_of_a_repair_or_a_backup_loses_nothing(
    open_store, six_games, path, tmp_path, monkeypatch
):
    hide_a_row(path, A_GAME)
    states = states_at_each_rename(
        monkeypatch, path.parent, tmp_path, lambda: checked(open_store()).close()
    )
    assert len(states) == 12
    for folder in states:
        checked(open_store(folder)).close()
        assert contents(folder / path.name) == contents(folder / NEWER) == six_games
        assert len(list(folder.glob("acey-damaged-*.sqlite3"))) == 1


@pytest.fixture
def windows_rules(monkeypatch):
    """Act like Windows, where no file that SQLite has open can be renamed, replaced or deleted."""
    connections, connect = [], files.connect

    def is_open(connection):
        try:
            return connection.total_changes >= 0
        except sqlite3.ProgrammingError:
            return False

    def watched(name, *options):
        connections.append((str(name).split("?")[0], connection := connect(name, *options)))
        return connection

    def refusing(change):
        def refuse(*paths, **options):
            names = {name for each in paths for name in (str(each), files.uri_of(each))}
            if any(name in names and is_open(each) for name, each in connections):
                raise PermissionError(13, "The file is being used by another process")
            return change(*paths, **options)

        return refuse

    monkeypatch.setattr(files, "connect", watched)
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))


def test_under_windows_rules_a_repair_waits_for_the_other_copy(
    open_store, heard, six_games, path, windows_rules
):
    hide_a_row(path, A_GAME)
    with closing(files.connect(path)):
        session = begin(store := checked(open_store()), RICH)
        answer(session, Bet(1))
        assert "another process" in heard.troubles[0]
    store.retry()
    assert heard.troubles[-1] is None and "was damaged" in heard.news[-1]
    store.archive.delete(store.archive.history()[-1].id)
    store.backups.restore(path.with_name(NEWER))
    begin(store)
    store.close()
    assert len(contents(path.with_name(NEWER))["games"]) == 6
