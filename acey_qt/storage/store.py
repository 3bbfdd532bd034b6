"""Saving games as they are played, and reading them back."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import SystemRandom
from sqlite3 import Connection
from typing import Any

from acey_qt import __version__
from acey_qt.language import tr
from acey_qt.model.console import GameConsole
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.game import Game, Step
from acey_qt.storage import records
from acey_qt.storage.database import Database, Notice, StorageError
from acey_qt.storage.settings import Settings


class FellBehindError(IllegalActionError):
    """Another copy of the program played on. The console now holds that copy's game."""


class _Recording:
    """One game's link to its row, with the steps that have not reached it yet."""

    def __init__(self, console: GameConsole, game_id: int, saved_step: int | None) -> None:
        self.console, self.id, self.saved_step = console, game_id, saved_step
        self.unsaved: list[Step] = []

    def write(self, connection: Connection) -> bool:
        """False, with nothing written, if another copy has moved the game on."""
        row = connection.execute("SELECT step FROM games WHERE id = ?", (self.id,)).fetchone()
        if row and row[0] != self.saved_step:
            return False
        game, step = self.console.game, self.unsaved[-1].number
        summary, snapshot = records.encode(records.Summary.of(game)), records.encode(game)
        connection.execute(
            "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self.id, __version__, time.time(), step, game.over, summary, snapshot),
        )
        connection.executemany(
            "REPLACE INTO steps VALUES (?, ?, ?)",
            ((self.id, step.number, records.encode(step)) for step in self.unsaved),
        )
        return True


class Store:
    """The data folder. Reading raises StorageError; saving sends a Notice and lets play go on."""

    def __init__(self, folder: Path, notify: Callable[[Notice], None] = lambda _: None) -> None:
        self._notify = notify
        self._database = Database(folder, notify)
        self._waiting: list[_Recording] = []
        self._trouble: str | None = None
        self.settings = Settings(self._database)

    def record(self, console: GameConsole) -> int:
        """Save this new game now and after each move. Returns its id."""
        # A random id needs no working database, and two copies never pick the same one.
        recording = _Recording(console, SystemRandom().getrandbits(62), None)
        console.save = partial(self._save, recording)
        console.save(console.last_step)
        return recording.id

    def resume(self, game_id: int) -> GameConsole:
        game, last_step = self.load(game_id)
        console = GameConsole(game.rules, game.players)
        console.restore(game, last_step)
        console.save = partial(self._save, _Recording(console, game_id, last_step.number))
        return console

    def latest_unfinished(self) -> tuple[int, Game] | None:
        """The newest one that can be read."""
        query = "SELECT id FROM games WHERE finished = 0 ORDER BY played DESC"
        for (game_id,) in self._rows(query):
            try:
                return int(game_id), self.load(game_id)[0]
            except StorageError:
                self._notify(Notice(tr("An unfinished game cannot be read, and is passed over.")))
        return None

    def game_to_resume(self) -> int:
        if latest := self.latest_unfinished():
            return latest[0]
        raise StorageError(tr("There is no unfinished game to resume."))

    def load(self, game_id: int) -> tuple[Game, Step]:
        """The game as it stands, and a step that shows it."""
        rows = self._rows("SELECT step, snapshot FROM games WHERE id = ?", game_id)
        try:
            [(step, snapshot)] = rows
            game = records.decode_game(snapshot)
            return game, Step(int(step), None, None, (), game.view())
        except (ValueError, TypeError) as error:
            raise _unreadable() from error

    def steps(self, game_id: int, last: int = -1) -> list[Step]:
        """The game's record, or its `last` few steps."""
        query = "SELECT record FROM steps WHERE game = ? ORDER BY number DESC LIMIT ?"
        try:
            steps = [records.decode_step(row[0]) for row in self._rows(query, game_id, last)]
        except (ValueError, TypeError) as error:
            raise _unreadable() from error
        if not steps:
            raise _unreadable()
        return steps[::-1]

    def public_record(self, game_id: int) -> tuple[Game, list[Step]]:
        """The game and its steps, with nothing hidden given away while it is still in play."""
        game, steps = self.load(game_id)[0], self.steps(game_id)
        return game, steps if game.over else [step.masked() for step in steps]

    def history(self) -> list[records.Entry]:
        """Every game, the latest first."""
        query = "SELECT id, CAST(played AS REAL), finished, summary FROM games"
        entries = [
            records.Entry(game_id, played or 0, bool(finished), records.decode_summary(summary))
            for game_id, played, finished, summary in self._rows(query)
        ]
        return sorted(entries, key=lambda entry: -entry.played)

    def delete(self, game_id: int) -> None:
        def work(connection: Connection) -> None:
            connection.execute("DELETE FROM steps WHERE game = ?", (game_id,))
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

        self._database.run(work, write=True)
        self._waiting = [recording for recording in self._waiting if recording.id != game_id]

    def retry(self) -> None:
        """Try again to write whatever could not be saved."""
        self._flush()

    def close(self) -> None:
        self._flush()
        self._database.close()

    def _save(self, recording: _Recording, step: Step) -> None:
        recording.unsaved.append(step)
        if recording not in self._waiting:
            self._waiting.append(recording)
        if recording not in self._flush():
            return
        with suppress(StorageError):
            recording.console.restore(*self.load(recording.id))
            recording.saved_step = recording.console.last_step.number
            recording.unsaved.clear()
        news = tr(
            "This game has gone on in another copy of Acey, so that move was not played. "
            "The table now shows the game as it stands."
        )
        self._notify(Notice(news))
        raise FellBehindError(news)

    def _flush(self) -> list[_Recording]:
        """Write every waiting game, and return those that have fallen behind another copy."""
        behind = []
        try:
            for recording in list(self._waiting):
                if self._database.run(recording.write, write=True):
                    recording.saved_step = recording.unsaved[-1].number
                    recording.unsaved.clear()
                else:
                    behind.append(recording)
                self._waiting.remove(recording)
        except StorageError as error:
            self._set_trouble(tr("This game is not being saved. {cause}").format(cause=error))
        else:
            self._set_trouble(None)
        return behind

    def _set_trouble(self, trouble: str | None) -> None:
        if bool(trouble) != bool(self._trouble):
            recovered = Notice(tr("Saving works again, and no move is missing."))
            self._notify(Notice(trouble, lasting=True) if trouble else recovered)
        self._trouble = trouble

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.run(lambda connection: connection.execute(query, values).fetchall())


def _unreadable() -> StorageError:
    return StorageError(tr("That game's record is damaged or gone, and cannot be read."))
