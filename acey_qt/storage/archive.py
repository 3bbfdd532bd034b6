"""Reading games back. Those with moves that wait in memory are read from there."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from acey_qt.i18n.translation import tr
from acey_qt.model.game import AnyGame
from acey_qt.storage.codec import Summary
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError, unreadable
from acey_qt.storage.grades import grades_key
from acey_qt.storage.saver import Saver
from acey_qt.storage.stored_game import SELECT_ROWS, GameRow, StoredGame


class HistoryEntry(NamedTuple):
    """One line of the history."""

    row: GameRow
    summary: Summary | None  # None if it cannot be read

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def finished(self) -> bool:
        return bool(self.row.finished)

    @property
    def begun(self) -> bool:
        """False if it was only dealt, or ended before anybody had moved."""
        if not self.summary or self.summary.person_moved:
            return True
        return any(self.summary.levels) and self.row.step > self.finished

    @property
    def readable(self) -> bool:
        """This opens the game, so ask it of the lines in sight and not of thousands."""
        return self.row.readable


class Archive:
    """Raises StorageError for what cannot be read."""

    def __init__(self, database: Database, saver: Saver, tell: Callable[[str], None]) -> None:
        self._database, self._saver, self._tell = database, saver, tell

    def history(self) -> list[HistoryEntry]:
        """Every game, the latest first."""
        return [HistoryEntry(row, row.read_summary()) for row in self._rows()]

    def latest_unfinished(self) -> tuple[int, AnyGame, float] | None:
        """The id, game and date of the newest that can be read. A damaged index could hide it."""
        for row in self._rows("NOT INDEXED WHERE finished = 0"):
            if row.finished:
                continue
            try:
                return row.id, row.read_game(), row.played
            except StorageError:
                self._tell(tr("An unfinished game cannot be read, and is passed over."))
        return None

    def has_deals(self, game: AnyGame) -> bool:
        """Whether a game of this kind has been dealt from this game number."""
        mark = f'"seed":{game.deck.seed},'
        with suppress(StorageError):
            rows = self._rows("WHERE instr(snapshot, ?)", mark)
            summaries = (row.read_summary() for row in rows if mark.encode() in row.snapshot)
            return any(summary and summary.game == game.key for summary in summaries)
        return False

    def game_to_resume(self) -> int:
        self._database.finish_check()  # Damage may be hiding the game.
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
        """It goes from the automatic backups too, so that no repair brings it back."""

        def work(connection: Connection) -> None:
            connection.execute("DELETE FROM steps WHERE game = ?", (game_id,))
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            connection.execute("DELETE FROM settings WHERE key = ?", (grades_key(game_id),))

        self._database.write_with_backups(work, lambda: self._database.backups.apply(work))
        self._saver.forget(game_id)
        self._saver.flush()

    def _waiting(self) -> dict[int, StoredGame]:
        return {stored_game.row.id: stored_game for stored_game in self._saver.waiting}

    def _rows(self, condition: str = "", *values: str) -> list[GameRow]:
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
