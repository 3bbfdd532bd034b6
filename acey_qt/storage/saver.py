"""Writing the games in play, and keeping their moves for as long as that fails."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol

from acey_qt.i18n.translation import tr
from acey_qt.model.game import AnyGame
from acey_qt.model.steps import Step, View
from acey_qt.storage.database import Database
from acey_qt.storage.errors import FellBehindError, NewerFormatError, StorageError
from acey_qt.storage.stored_game import StoredGame


class Listener(Protocol):
    def tell(self, news: str) -> None:
        """Something has happened, once."""

    def show_trouble(self, trouble: str | None) -> None:
        """Why moves are not being saved; None when they are again."""


class Saver:
    def __init__(self, database: Database, listener: Listener) -> None:
        self._database, self._listener = database, listener
        self._in_play: list[StoredGame] = []
        self._doubted: set[StoredGame] = set()  # The file may have lost any part of these.
        self.waiting: list[StoredGame] = []  # These have something that the file lacks.
        self.fault: StorageError | None = None

    @property
    def trouble(self) -> str | None:
        trouble = tr("This game is not being saved. {cause}")
        return trouble.format(cause=self.fault) if self.fault else None

    @property
    def unsaved_moves(self) -> int:
        """Those that the file lacks, or may lack."""
        return sum(
            each.row.step - (each.stored.step if each.stored and each not in self._doubted else 0)
            for each in self.waiting
        )

    @property
    def refused_for_good(self) -> bool:
        return isinstance(self.fault, NewerFormatError)

    def begin(self, game: AnyGame, opening: Step[View], *, rerun: bool) -> StoredGame:
        stored_game = StoredGame.begin(game, opening, rerun=rerun)
        self._in_play.append(stored_game)
        self._wait(stored_game)
        self.flush()
        return stored_game

    def go_on_with(self, stored_game: StoredGame) -> StoredGame:
        """Each table has a recording of its own, as the old one may be closed after this opens."""
        own = stored_game.copy()
        if stored_game in self.waiting:
            self.forget(stored_game.row.id)
            self.adopt(own)
        self._in_play.append(own)
        return own

    def adopt(self, stored_game: StoredGame) -> None:
        """Write all of this game at the next chance."""
        self._wait(stored_game)
        self._doubted.add(stored_game)

    def save(self, stored_game: StoredGame, game: AnyGame, step: Step[View]) -> None:
        """After FellBehindError, the recording holds the game as another copy has left it."""
        stored_game.add(game, step)
        self._wait(stored_game)
        self.flush(just_moved=stored_game)

    def release(self, stored_game: StoredGame) -> None:
        """Its table has closed. Any moves that wait go on waiting."""
        if stored_game in self._in_play:
            self.verify([stored_game])
            self._in_play.remove(stored_game)

    def verify(self, recordings: Iterable[StoredGame] | None = None) -> None:
        """Before a copy in memory goes, read the file's back. Without a list, every one."""
        with suppress(StorageError):
            self._database.drop_cache()
            for stored_game in list(recordings or self._in_play):
                there = self._database.read(partial(StoredGame.read, game_id=stored_game.row.id))
                if (
                    there
                    and there.row.step <= stored_game.row.step
                    and there.steps != stored_game.steps
                ):
                    self.adopt(stored_game)
        self.flush()

    def forget(self, game_id: int | None = None) -> None:
        """Never write that game again; without an id, any game."""
        for recordings in (self._in_play, self.waiting):
            recordings[:] = [each for each in recordings if game_id not in (None, each.row.id)]
        self._doubted &= set(self.waiting)

    def doubt_the_file(self) -> bool:
        """Write the games in play again at the next chance. False if there are none."""
        for stored_game in self._in_play:
            self.adopt(stored_game)
        return bool(self._in_play)

    def flush(self, just_moved: StoredGame | None = None) -> None:
        fell_behind = False
        try:
            while self.waiting:
                stored_game = self.waiting[0]
                fell_behind |= self._write(stored_game, stored_game is just_moved)
        except StorageError as error:
            self._set_fault(error)
        else:
            self._set_fault(None)
        if fell_behind:
            news = tr(
                "This game has gone on in another copy of Acey, so that move was not played. "
                "The table now shows the game as it stands."
            )
            self._listener.tell(news)
            raise FellBehindError(news)

    def _wait(self, stored_game: StoredGame) -> None:
        if stored_game not in self.waiting:
            self.waiting.append(stored_game)

    def _write(self, stored_game: StoredGame, just_moved: bool) -> bool:
        """True if the move just made had to give way to another copy's."""
        found = self._database.write(
            lambda connection: stored_game.write(connection, whole=stored_game in self._doubted)
        )
        gave_way = False
        if found == "played on":
            theirs = self._database.read(partial(StoredGame.read, game_id=stored_game.row.id))
            if not (theirs and stored_game.is_within(theirs, stored_game.row.step - just_moved)):
                self._branch_off(stored_game)
                return False
            if gave_way := just_moved:
                stored_game.row, stored_game.steps = theirs.row, theirs.steps
                stored_game.stored = theirs.row
        else:
            stored_game.stored = stored_game.row
        if found == "short" and stored_game not in self._doubted:
            news = tr("This game was deleted or cut short elsewhere, and is saved again, whole.")
            self._listener.tell(news)
        self.waiting.remove(stored_game)
        self._doubted.discard(stored_game)
        return gave_way

    def _branch_off(self, stored_game: StoredGame) -> None:
        """Its moves have been played and seen, so they cannot be taken back."""
        stored_game.branch_off()
        self._listener.tell(
            tr(
                "This game also went on in another copy of Acey while its moves could not be "
                "saved here. Both are kept, as two games."
            )
        )

    def _set_fault(self, fault: StorageError | None) -> None:
        before, self.fault = self.trouble, fault
        if self.trouble != before:
            self._listener.show_trouble(self.trouble)
