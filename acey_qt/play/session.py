"""One game in progress, run in the one way that the window and the terminal share."""

from collections.abc import Callable
from functools import partial

from acey_qt.games import definition_of
from acey_qt.model.console import GameConsole
from acey_qt.model.options import Rules
from acey_qt.model.screen import SharedScreen
from acey_qt.model.setup import Setup, setup_of
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import Action, Seats, Step, View
from acey_qt.play.computer import ComputerTurn, computer_rng
from acey_qt.play.reader import GameReader, readable_steps
from acey_qt.storage.errors import FellBehindError
from acey_qt.storage.store import Store
from acey_qt.storage.stored_game import StoredGame


class Session:
    """Takes moves, saves them, and hands out only what the shared screen may see."""

    def __init__(self, store: Store, console: GameConsole, stored_game: StoredGame) -> None:
        self.console, self._saver, self._stored_game = console, store.saver, stored_game
        self.definition = definition_of(console.game.rules)
        self._elsewhere: Seats = frozenset()
        self._listener: Callable[[Step[View]], None] | None = None
        self._note_players()

    @classmethod
    def begin(cls, store: Store, setup: Setup[Rules]) -> "Session":
        console = GameConsole.running(setup.new_game())
        rerun = store.archive.has_deals(console.game)
        return cls(store, console, store.saver.begin(console.game, console.last_step, rerun=rerun))

    @classmethod
    def resume(cls, store: Store, game_id: int) -> "Session":
        stored_game = store.archive.stored_game(game_id)
        console = GameConsole.running(stored_game.row.read_game(), stored_game.row.step)
        return cls(store, console, store.saver.resume_game(stored_game))

    @property
    def id(self) -> int:
        return self._stored_game.row.id

    @property
    def over(self) -> bool:
        return not self.console.good()

    @property
    def step(self) -> Step[View]:
        """The latest."""
        return self.screen.step(self.console.last_step)

    def movers_view(self) -> View:
        return self.screen.movers_view(self.console.last_step)

    def recent_steps(self, count: int) -> list[Step[View]]:
        return [self.screen.step(step) for step in self.recorded_steps(count)]

    def recorded_steps(self, count: int) -> list[Step[View]]:
        """The whole truth, for other viewers. Oldest first, and never none."""
        latest = self.console.last_step
        numbers = range(max(0, latest.number - count), latest.number + 1)
        return list(readable_steps(self._stored_game, self.console.game, numbers))

    def play_elsewhere(self, seats: Seats) -> None:
        """The screen may no longer see what these people hold."""
        self._elsewhere = seats
        self._note_players()

    def standings(self) -> tuple[Standing, ...]:
        return self.console.game.standings()

    def settlement(self) -> Settlement | None:
        return self.console.game.settlement()

    def refusal(self, action: Action) -> str | None:
        """For the table's moves, which a view cannot judge."""
        return self.console.game.refusal(action)

    def record(self) -> GameReader:
        return GameReader(self._stored_game)

    def watch(self, listener: Callable[[Step[View]], None]) -> None:
        """Give `listener` each step once it is saved, beginning with a new game's opening."""
        self._listener = listener
        self.console.recorded.connect(self._pass_on)
        self.console.announce()

    def computer_move(self) -> Callable[[], Action] | None:
        """If a computer player is awaited, its move, as work that any process can do."""
        turn = ComputerTurn.in_game(self.console.game)
        rng = computer_rng(self.setup.seed, self.console.last_step.number)
        return partial(turn.action, rng) if turn else None

    def submit(self, action: Action, seat: int | None = None, step: int | None = None) -> None:
        """Play a seat's answer to a step, or a move of the table's, which needs neither.

        Raises IllegalActionError. After a FellBehindError, the game is as another copy left it.
        """
        taken = self.console.take(action, seat, step)
        try:
            # A direct call, because an exception in a slot would never get back here.
            self._saver.save(self._stored_game, self.console.game, taken)
        except FellBehindError:
            row = self._stored_game.row
            self.console.restore(row.read_game(), row.step)
            raise
        finally:
            self._note_players()
        self.console.announce()

    def close(self) -> None:
        """Stop saving, and let go of the listener. Phones may still read the results."""
        self._listener = None
        self._saver.release(self._stored_game)

    def _pass_on(self, step: Step[View]) -> None:
        if self._listener:
            self._listener(self.screen.step(step))

    def _note_players(self) -> None:
        self.setup = setup_of(self.console.game)
        self.words = self.definition.words(self.setup.names)
        self.moves = self.definition.moves(self.setup.rules, self.setup.names)
        self.screen = SharedScreen(self.setup.people - self._elsewhere, bool(self._elsewhere))
