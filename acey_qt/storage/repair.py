"""Replacing the store, which is the SQLite file of saved games, if it is damaged or missing."""

import os
from contextlib import closing, suppress
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage import copies, files
from acey_qt.storage.automatic import AutomaticBackups
from acey_qt.storage.stored_game import game_ids


def is_under_way(store: Path) -> bool:
    """Return whether another copy of Acey is repairing the store, or was killed while it did."""
    return _being_repaired(store).exists()


def provide_store(store: Path, damaged: os.stat_result | None) -> str | None:
    """Create the store if it is missing, or repair it if it is the `damaged` file.

    Return a notice for the user, if there is one. Each step is a rename, so that the next call can
    go on from wherever this one was killed.
    """
    with suppress(FileExistsError):  # If a file is in the way, taking the lock reports it.
        store.parent.mkdir(parents=True)
    with files.folder_lock(store.parent):
        if damaged and files.is_same(store, damaged):
            # This comes first because Windows refuses it while another copy has the file open.
            store.rename(_being_repaired(store))
        if is_under_way(store):
            return _finish_repair(store)
        return None if store.exists() else _create_store(store)


def repair_unsaved(path: Path) -> str:
    """Replace a damaged file of unsaved moves with its readable part, and return a notice."""
    from acey_qt.storage.salvage import salvage

    kept_path = files.dated_name(path.parent, "damaged")
    path.rename(kept_path)
    with copies.new_file(path) as target:
        report = salvage(kept_path, target, None)
    notice = tr("A file of unsaved moves was damaged, and is kept as {path}.")
    return " ".join([notice.format(path=kept_path), *report])


def _being_repaired(store: Path) -> Path:
    return store.with_name("acey-being-repaired.sqlite3")


def _finish_repair(store: Path) -> str:
    from acey_qt.storage.salvage import salvage

    damaged = _being_repaired(store)
    report = []
    if not store.exists():
        _move_log(store, damaged)
        backup = AutomaticBackups(store).newest_sound()
        try:
            with copies.new_file(store) as target:
                report = salvage(damaged, target, backup)
        finally:
            if backup:
                backup[1].close()
    kept_path = files.dated_name(store.parent, "damaged")
    _move_log(damaged, kept_path)
    damaged.rename(kept_path)
    notice = tr("The file of saved games was damaged, and is kept as {path}.")
    return " ".join([notice.format(path=kept_path), *report])


def _move_log(source: Path, target: Path) -> None:
    """Move a write-ahead log, which holds the latest moves and would corrupt another database."""
    log, index = files.side_files(source)
    if log.exists() and log.stat().st_size:
        log.replace(files.log_of(target))
    log.unlink(missing_ok=True)
    index.unlink(missing_ok=True)


def _create_store(store: Path) -> str | None:
    """Create an empty store, after setting aside the newest backup of a deleted one."""
    backups = AutomaticBackups(store)
    notice = None
    if backup := backups.newest_sound():
        path, in_memory = backup
        with closing(in_memory):
            if game_ids(in_memory):
                kept = path.rename(files.dated_name(store.parent, "before-deletion"))
                notice = tr("The saved games are gone. Their last backup is kept as {path}.")
                notice = notice.format(path=kept)
    backups.discard()
    for leftover in files.side_files(store):
        leftover.unlink(missing_ok=True)
    files.connect(store).close()
    return notice
