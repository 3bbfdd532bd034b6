"""Reading and deleting saved games."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from acey_qt.i18n.translation import tr
from acey_qt.model.game import AnyGame
from acey_qt.storage.codec import Summary
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError, unreadable
from acey_qt.storage.figures import figures_key
from acey_qt.storage.grades import grades_key, mistakes_key
from acey_qt.storage.practice import practice_key
from acey_qt.storage.saver import Saver
from acey_qt.storage.settings import delete_setting
from acey_qt.storage.stored_game import SELECT_ROWS, GameRow, StoredGame, delete_game


class HistoryEntry(NamedTuple):
    """One game in the list of past games."""

    row: GameRow
    summary: Summary | None  # This is None if the summary cannot be read.

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def finished(self) -> bool:
        return bool(self.row.finished)

    @property
    def begun(self) -> bool:
        """Return False if the game was only dealt, or was ended before anybody had moved."""
        if not self.summary or self.summary.person_moved:
            return True
        # Ending a game takes a step, which is no player's move.
        moves = self.row.step - 1 if self.finished else self.row.step
        has_computer_player = any(self.summary.levels)
        return has_computer_player and moves > 0

    @property
    def readable(self) -> bool:
        """Return whether the game can be read. This decodes it, so is slow for a long list."""
        return self.row.readable


class Archive:
    """The saved games, including those whose latest moves are still waiting in memory.

    Its methods raise StorageError for whatever cannot be read.
    """

    def __init__(self, database: Database, saver: Saver, tell: Callable[[str], None]) -> None:
        self._database = database
        self._saver = saver
        self._tell = tell

    def history(self) -> list[HistoryEntry]:
        """Return every game, the latest first."""
        return [HistoryEntry(row, row.read_summary()) for row in self._rows()]

    def entries(self, game_ids: Collection[int]) -> dict[int, HistoryEntry]:
        """Return those of these games that are saved, by id."""
        rows = self._rows(f"WHERE id IN ({', '.join(map(str, game_ids))})")
        return {r.id: HistoryEntry(r, r.read_summary()) for r in rows if r.id in game_ids}

    def latest_unfinished(self) -> tuple[int, AnyGame, float] | None:
        """Return the id, state and date of the newest unfinished game that can be read."""
        # The query avoids the index, because a damaged index could hide the game.
        for row in self._rows("NOT INDEXED WHERE finished = 0"):
            if row.finished:
                continue
            try:
                return row.id, row.read_game(), row.played
            except StorageError:
                self._tell(tr("An unfinished game cannot be read, and is passed over."))
        return None

    def has_deals(self, game: AnyGame) -> bool:
        """Return whether a saved game is the same kind of game as `game` and has the same seed."""
        seed_json = f'"seed":{game.deck.seed},'
        with suppress(StorageError):
            rows = self._rows("WHERE instr(snapshot, ?)", seed_json)
            summaries = (row.read_summary() for row in rows if seed_json.encode() in row.snapshot)
            return any(summary and summary.game == game.key for summary in summaries)
        return False

    def game_to_resume(self) -> int:
        with suppress(StorageError):  # The game may be waiting in memory.
            self._database.check()
        if latest := self.latest_unfinished():
            return latest[0]
        raise StorageError(tr("There is no unfinished game to resume."))

    def stored_game(self, game_id: int) -> StoredGame:
        found = self._waiting().get(game_id)
        if not found:
            stored = self._database.read(partial(StoredGame.read, game_id=game_id))
            found = self._waiting().get(game_id, stored)  # Reading may have found the file damaged.
        if not found:
            raise unreadable()
        return found

    def delete(self, game_id: int) -> None:
        """Delete a game, from the automatic backups too, so that no repair brings it back."""

        def delete_rows(connection: Connection) -> None:
            delete_game(connection, game_id)
            for key_of in (grades_key, mistakes_key, practice_key, figures_key):
                delete_setting(connection, key_of(game_id))

        self._database.write_with_backups(
            delete_rows, lambda: self._database.backups.apply(delete_rows)
        )
        self._saver.forget(game_id)
        self._saver.flush()

    def _waiting(self) -> dict[int, StoredGame]:
        return {game.row.id: game for game in self._saver.waiting}

    def _rows(self, condition: str = "", *values: str) -> list[GameRow]:
        """Return the matching rows and those of all games that wait to be saved, latest first."""
        query = f"{SELECT_ROWS} {condition}"
        try:
            found = self._database.read(lambda db: db.execute(query, values).fetchall())
        except StorageError:
            if not self._saver.waiting:
                raise
            found = []
        rows = {row[0]: GameRow(*row) for row in found}
        rows |= {game_id: stored_game.row for game_id, stored_game in self._waiting().items()}
        return sorted(rows.values(), key=lambda row: -(row.date or 0))
