"""Putting a working file in the place of a store that is damaged or missing."""

import os
from contextlib import closing, suppress
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage import copies, files
from acey_qt.storage.automatic import AutomaticBackups
from acey_qt.storage.stored_game import game_ids


def is_under_way(store: Path) -> bool:
    """Whether another copy is repairing the store, or was stopped while it did."""
    return _being_repaired(store).exists()


def provide_store(store: Path, damaged: os.stat_result | None) -> str | None:
    """See that there is a store, and that it is not the `damaged` one. Returns any news.

    Each step is a rename, so that the next call can go on from wherever a kill stopped this one.
    """
    with suppress(FileExistsError):  # Taking the lock names the real trouble.
        store.parent.mkdir(parents=True)
    with files.folder_lock(store.parent):
        if damaged and files.is_same(store, damaged):
            # This comes first because Windows refuses it while another copy has the file open.
            store.rename(_being_repaired(store))
        if is_under_way(store):
            return _finish_repair(store)
        return None if store.exists() else _begin_anew(store)


def repair_unsaved(path: Path) -> str:
    """Replace a damaged file of unsaved moves with what can be read of it. Returns the news."""
    from acey_qt.storage.salvage import salvage

    aside = files.dated_name(path.parent, "damaged")
    path.rename(aside)
    with copies.new_file(path) as target:
        account = salvage(aside, target, None)
    news = tr("A file of unsaved moves was damaged, and is kept as {path}.")
    return " ".join([news.format(path=aside), *account])


def _being_repaired(store: Path) -> Path:
    return store.with_name("acey-being-repaired.sqlite3")


def _finish_repair(store: Path) -> str:
    from acey_qt.storage.salvage import salvage

    damaged, account = _being_repaired(store), []
    if not store.exists():
        _move_log(store, damaged)
        backup = AutomaticBackups(store).newest_sound()
        try:
            with copies.new_file(store) as target:
                account = salvage(damaged, target, backup)
        finally:
            if backup:
                backup[1].close()
    aside = files.dated_name(store.parent, "damaged")
    _move_log(damaged, aside)
    damaged.rename(aside)
    news = tr("The file of saved games was damaged, and is kept as {path}.")
    return " ".join([news.format(path=aside), *account])


def _move_log(source: Path, target: Path) -> None:
    """A log holds its file's latest moves, and must never lie beside another file."""
    log, index = files.side_files(source)
    if log.exists() and log.stat().st_size:
        log.replace(files.log_of(target))
    log.unlink(missing_ok=True)
    index.unlink(missing_ok=True)


def _begin_anew(store: Path) -> str | None:
    """The new store's backups would displace the old one's, so the newest is put aside."""
    backups, news = AutomaticBackups(store), None
    if backup := backups.newest_sound():
        path, copy = backup
        with closing(copy):
            if game_ids(copy):
                kept = path.rename(files.dated_name(store.parent, "before-deletion"))
                news = tr("The saved games are gone. Their last backup is kept as {path}.")
                news = news.format(path=kept)
    backups.discard()
    for leftover in files.side_files(store):
        leftover.unlink(missing_ok=True)
    files.connect(store).close()
    return news
