"""Saving the games in play, and keeping their moves in memory for as long as saving fails."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol

from acey_qt.i18n.translation import tr
from acey_qt.model.game import AnyGame
from acey_qt.model.steps import Step, View
from acey_qt.storage.database import Database
from acey_qt.storage.errors import FellBehindError, StorageError
from acey_qt.storage.stored_game import StoredGame


class Listener(Protocol):
    """Whatever shows the user the store's notices: the window or the terminal."""

    def tell(self, notice: str) -> None:
        """Show a notice of something that has just happened."""

    def show_trouble(self, trouble: str | None) -> None:
        """Show why moves are not being saved or, given None, that they are saved again."""


class Saver:
    """Writes each move to the database, and keeps in memory those that cannot be written yet."""

    def __init__(self, database: Database, listener: Listener) -> None:
        self._database = database
        self._listener = listener
        self._in_play: list[StoredGame] = []
        # The file lacks some part of each of these games. If the value is true, the file may have
        # lost any part of that game, so it is written whole.
        self.waiting: dict[StoredGame, bool] = {}
        self.fault: StorageError | None = None  # This says why the latest flush failed.

    @property
    def unsaved_moves(self) -> int:
        """Return how many moves the file lacks, or may lack."""
        moves = 0
        for game, whole in self.waiting.items():
            saved = game.stored.step if game.stored and not whole else 0
            moves += game.row.step - saved
        return moves

    @property
    def open_ids(self) -> set[int]:
        """Return the ids of the games that this program may still write."""
        return {game.row.id for game in (*self._in_play, *self.waiting)}

    def begin(self, game_id: int, game: AnyGame, opening: Step[View], *, rerun: bool) -> StoredGame:
        stored_game = StoredGame.begin(game_id, game, opening, rerun=rerun)
        self._in_play.append(stored_game)
        self.waiting.setdefault(stored_game, False)
        self.flush()
        return stored_game

    def resume_game(self, stored_game: StoredGame) -> StoredGame:
        """Return a copy to play on, because an earlier Session may still hold the original."""
        own = stored_game.copy()
        if stored_game in self.waiting:
            self.forget(stored_game.row.id)
            self.adopt(own)
        self._in_play.append(own)
        return own

    def adopt(self, stored_game: StoredGame) -> None:
        """Write all of this game at the next flush."""
        self.waiting[stored_game] = True

    def save(self, stored_game: StoredGame, game: AnyGame, step: Step[View]) -> None:
        """Save a step.

        If this raises FellBehindError, `stored_game` now holds what another copy of Acey has saved.
        """
        stored_game.add(game, step)
        self.waiting.setdefault(stored_game, False)
        self.flush(just_moved=stored_game)

    def release(self, stored_game: StoredGame) -> None:
        """Stop tracking a game that is no longer in play. Its unsaved moves stay in `waiting`."""
        if stored_game in self._in_play:
            self.verify([stored_game])
            self._in_play.remove(stored_game)

    def verify(self, games: Iterable[StoredGame] | None = None) -> None:
        """Read back these games, or all in play, and rewrite any whose stored steps differ."""
        with suppress(StorageError):
            self._database.drop_cache()
            for game in list(games or self._in_play):
                in_file = self._read_back(game)
                if in_file and in_file.row.step <= game.row.step and in_file.steps != game.steps:
                    self.adopt(game)
        self.flush()

    def forget(self, game_id: int | None = None) -> None:
        """Stop saving that game or, without an id, every game."""
        self._in_play = [game for game in self._in_play if game_id not in (None, game.row.id)]
        for game in list(self.waiting):
            if game_id in (None, game.row.id):
                del self.waiting[game]

    def rewrite_games_in_play(self) -> bool:
        """Write the games in play whole at the next flush, and return whether there are any."""
        for stored_game in self._in_play:
            self.adopt(stored_game)
        return bool(self._in_play)

    def flush(self, just_moved: StoredGame | None = None) -> None:
        """Write the waiting games. Raise FellBehindError if the move in `just_moved` is refused."""
        fell_behind = False
        try:
            while self.waiting:
                stored_game = next(iter(self.waiting))
                if self._write(stored_game, stored_game is just_moved):
                    fell_behind = True
        except StorageError as error:
            self._set_fault(error)
        else:
            self._set_fault(None)
        if fell_behind:
            notice = tr(
                "This game has gone on in another copy of Acey, so that move was not played. "
                "The table now shows the game as it stands."
            )
            self._listener.tell(notice)
            raise FellBehindError(notice)

    def _read_back(self, stored_game: StoredGame) -> StoredGame | None:
        return self._database.read(partial(StoredGame.read, game_id=stored_game.row.id))

    def _write(self, stored_game: StoredGame, just_moved: bool) -> bool:
        """Write one game, and return whether its new move was dropped for another copy's."""
        # The flag is read within the transaction, because a repair on the way to it sets the flag.
        file_state = self._database.write(
            lambda connection: stored_game.write(connection, whole=self.waiting[stored_game])
        )
        if file_state == "diverged":
            # Another copy of Acey has saved other moves. If its version has every move that was
            # shown here, that version is kept. Otherwise both are kept, as separate games.
            theirs = self._read_back(stored_game)
            last_shown = stored_game.row.step - 1 if just_moved else stored_game.row.step
            if not (theirs and stored_game.is_within(theirs, last_shown)):
                self._branch_off(stored_game)
                return False
            if just_moved:
                stored_game.row = stored_game.stored = theirs.row
                stored_game.steps = theirs.steps
        else:
            stored_game.stored = stored_game.row
        if file_state == "lost moves" and not self.waiting[stored_game]:
            notice = tr("This game was deleted or cut short elsewhere, and is saved again, whole.")
            self._listener.tell(notice)
        del self.waiting[stored_game]
        return file_state == "diverged" and just_moved

    def _branch_off(self, stored_game: StoredGame) -> None:
        """Save a game under a new id, as the moves that players have seen cannot be taken back."""
        stored_game.branch_off()
        self._listener.tell(
            tr(
                "This game also went on in another copy of Acey while its moves could not be "
                "saved here. Both are kept, as two games."
            )
        )

    def _set_fault(self, fault: StorageError | None) -> None:
        changed = str(fault) != str(self.fault)
        self.fault = fault
        if changed:
            trouble = tr("This game is not being saved. {cause}")
            self._listener.show_trouble(trouble.format(cause=fault) if fault else None)
