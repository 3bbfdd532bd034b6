"""The Session, which runs a game in progress for the window or the terminal."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial

from acey_qt.games import definition_of
from acey_qt.i18n.locale import Locale, current_locale, using_bought_chips, using_locale
from acey_qt.model.console import GameConsole
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.options import Rules
from acey_qt.model.screen import SharedScreen
from acey_qt.model.setup import Setup, setup_of
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import Action, Seats, Step, TakeBack, View
from acey_qt.play.computer import ComputerTurn, computer_rng
from acey_qt.play.reader import GameReader, readable_steps
from acey_qt.play.take_back import game_before_last_move
from acey_qt.storage.errors import FellBehindError
from acey_qt.storage.store import Store
from acey_qt.storage.stored_game import StoredGame, new_id


class Session:
    """Takes moves, saves them, and hands out only what the shared screen may see."""

    def __init__(self, store: Store, console: GameConsole, stored_game: StoredGame) -> None:
        self.console, self._saver, self._stored_game = console, store.saver, stored_game
        self.definition = definition_of(console.game.rules)
        self._phone_seats: Seats = frozenset()
        self._listener: Callable[[Step[View]], None] | None = None
        self._update_players()

    @classmethod
    def begin(cls, store: Store, setup: Setup[Rules], game_id: int | None = None) -> "Session":
        """Begin and save a game. An evening gives it the `game_id` under which it has listed it."""
        console = GameConsole.running(setup.new_game())
        rerun = store.archive.has_deals(console.game)
        game_id = game_id or new_id()
        stored_game = store.saver.begin(game_id, console.game, console.last_step, rerun=rerun)
        return cls(store, console, stored_game)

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
        """The latest step, as the shared screen may see it."""
        return self.screen.step(self.console.last_step)

    def movers_view(self) -> View:
        """Return the table as the player who made the last move sees it."""
        return self.screen.movers_view(self.console.last_step)

    def recent_steps(self, count: int) -> list[Step[View]]:
        return [self.screen.step(step) for step in self.recorded_steps(count)]

    def recorded_steps(self, count: int) -> list[Step[View]]:
        """Return from one to `count` of the latest steps, with every card, the oldest first."""
        numbers = range(self.console.last_step.number + 1)[-count:]
        return list(readable_steps(self._stored_game, self.console.game, numbers))

    def public_steps_back_from(self, number: int) -> Iterator[Step[View]]:
        """Yield that step and those before it, with only what everyone at the screen may know."""
        return map(self.screen.for_log, self.steps_back_from(number))

    def steps_back_from(self, number: int) -> Iterator[Step[View]]:
        """Yield that step and those before it, with every card.

        A take-back and the move that it undid are left out.
        """
        undone = None
        for step in readable_steps(self._stored_game, self.console.game, range(number, -1, -1)):
            if step.takes_back:
                undone = step.number - 1
            elif step.number != undone:
                yield step

    def set_phone_seats(self, seats: Seats) -> None:
        """Set the seats that play on phones, whose cards the shared screen must not show."""
        self._phone_seats = seats
        self._update_players()

    def standings(self) -> tuple[Standing, ...]:
        return self.console.game.standings()

    def settlement(self) -> Settlement | None:
        return self.console.game.settlement()

    def refusal(self, action: Action) -> str | None:
        """Return why the game refuses an action, or None. Unlike a view, it judges any action."""
        if not isinstance(action, TakeBack):
            return self.console.game.refusal(action)
        try:
            game_before_last_move(self._stored_game, self.console.game)
        except IllegalActionError as error:
            return str(error)
        return None

    def writing_amounts(self) -> AbstractContextManager[None]:
        """Write amounts as this game has them, whichever page the window is showing."""
        return using_bought_chips(self.setup.rules.has_buy_in)

    def record(self) -> GameReader:
        """Return a reader of this game's saved steps."""
        return GameReader(self._stored_game)

    def watch(self, listener: Callable[[Step[View]], None]) -> None:
        """Give `listener` each step once it is saved, beginning with a new game's opening."""
        self._listener = listener
        self.console.recorded.connect(self._notify_listener)
        self.console.announce()

    def computer_move(self) -> Callable[[], Action] | None:
        """Return a picklable function that chooses the awaited computer player's move, if any."""
        turn = ComputerTurn.in_game(self.console.game)
        if not turn:
            return None
        # Only the steps that stood count, so taking a move back cannot get it another answer.
        summary = self._stored_game.row.read_summary()
        stood = self.console.last_step.number - 2 * (summary.taken_back if summary else 0)
        return partial(turn.action, computer_rng(self.setup.seed, stood))

    def submit(
        self,
        action: Action,
        seat: int | None = None,
        step: int | None = None,
        locale: Locale | None = None,
        *,
        is_automatic: bool = False,
    ) -> None:
        """Play and save the move that `seat` chose at `step`. A TableAction needs neither.

        An illegal move raises IllegalActionError, in the language of `locale` if one is given.
        After a FellBehindError, the game is as another copy of the program left it.
        """
        with using_locale(locale or current_locale()), self.writing_amounts():
            taken = self._take(action, seat, step, is_automatic)
        try:
            # The saver is called directly, because an exception in a slot would not get here.
            self._saver.save(self._stored_game, self.console.game, taken)
        except FellBehindError:
            row = self._stored_game.row
            self.console.restore(row.read_game(), row.step)
            raise
        finally:
            self._update_players()
        self.console.announce()

    def close(self) -> None:
        """Stop saving, and let go of the listener. Phones may still read the results."""
        self._listener = None
        self._saver.release(self._stored_game)

    def _take(
        self, action: Action, seat: int | None, step: int | None, is_automatic: bool
    ) -> Step[View]:
        if not isinstance(action, TakeBack):
            return self.console.take(action, seat, step, is_automatic=is_automatic)
        self.console.check_turn(action, seat, step)
        return self.console.go_back_to(game_before_last_move(self._stored_game, self.console.game))

    def _notify_listener(self, step: Step[View]) -> None:
        if self._listener:
            self._listener(self.screen.step(step))

    def _update_players(self) -> None:
        self.setup = setup_of(self.console.game)
        self.words = self.definition.words(self.setup.names)
        self.moves = self.definition.moves(self.setup.rules, self.setup.names)
        self.screen = SharedScreen(self.setup.people - self._phone_seats, bool(self._phone_seats))
