"""`acey-qt text`: a game in the terminal, for people or for programs."""

import sys
from argparse import Namespace
from contextlib import closing, suppress

from acey_qt.amounts import read_amount
from acey_qt.cli.arguments import data_folder, new_console, read_player
from acey_qt.cli.dialects import DIALECTS
from acey_qt.cli.output import print_json, print_table, rich_console
from acey_qt.language import quoted, tr
from acey_qt.model.console import GameConsole
from acey_qt.model.errors import IllegalActionError, SetupError
from acey_qt.model.game import Action, Game, Step, View
from acey_qt.model.player import Player, free_name, name_problem
from acey_qt.narration import Line, ask, score_text, tell_all
from acey_qt.storage.database import Notice
from acey_qt.storage.store import FellBehindError, Store
from acey_qt.strategy.games import computer_move, whim

_LONGEST_LINE = 200
_STYLES = {"heading": "bold yellow", "good": "green", "bad": "red", "notice": "cyan"}


def run(options: Namespace) -> None:
    with closing(Store(data_folder(options), _warn)) as store, suppress(EOFError):
        if options.resume:
            console = store.resume(store.game_to_resume())
        else:
            console = new_console(options, None if options.json else _ask_for_players)
            store.record(console)
        terminal = JsonTerminal(console) if options.json else PlainTerminal(console)
        while console.good():
            try:
                console.play_one_round(terminal.choose)
            except IllegalActionError as error:
                terminal.refuse(error)
        terminal.finish()


def _warn(notice: Notice) -> None:
    print(f"acey-qt: {notice.text}", file=sys.stderr, flush=True)


def _read_line(prompt: str = "") -> str:
    """A line without its edges. One that is too long is cut short, so that it is refused."""
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if prompt and not (line and sys.stdin.isatty()):
        print()  # No Enter was echoed.
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        if (rest := sys.stdin.readline(1 << 16)).strip():
            line = line[:_LONGEST_LINE] + "…"
    return line.removeprefix("\N{BYTE ORDER MARK}").strip()


def _ask_for_players(game: type[Game]) -> list[Player]:
    fewest, most = game.seats[0], game.seats[-1]
    count = most if fewest == most else None
    while count not in game.seats:
        question = tr("How many players ({fewest} to {most})? ")
        count = read_amount(_read_line(question.format(fewest=fewest, most=most)))
        if count not in game.seats:
            print(tr("Type a number from {fewest} to {most}.").format(fewest=fewest, most=most))
    assert count
    print(tr("For a computer player, type bot:casual, bot:steady or bot:expert."))
    players: list[Player] = []
    while len(players) < count:
        try:
            players.append(_ask_for_player(players, last=len(players) == count - 1))
        except SetupError as error:
            print(error)
    return players


def _ask_for_player(seated: list[Player], *, last: bool) -> Player:
    taken = [player.name for player in seated]
    default = free_name(None, taken)
    question = tr("Name of player {number} [{default}]: ")
    answer = _read_line(question.format(number=len(seated) + 1, default=default))
    player = read_player(answer or default, taken)
    if problem := name_problem(player.name, taken):
        raise SetupError(problem)
    if last and not any(each.is_person for each in (*seated, player)):
        raise SetupError(tr("At least one player must be a person."))
    return player


class Terminal:
    """Chooses each action: a computer player's by its level, a person's from a typed line."""

    def __init__(self, console: GameConsole) -> None:
        self.console, self.dialect = console, DIALECTS[console.game.key]
        self.names = console.game.names
        self._lines: list[Line] = []
        self._shown_step: int | None = None
        console.stepped.connect(self._collect)

    def choose(self, view: View) -> Action:
        game, step = self.console.game, self.console.last_step.number
        if self.console.actor and not self.console.actor.is_person:
            return computer_move(game, whim(game, step))
        if step != self._shown_step:
            self._shown_step = step
            self.show()
        line = self.read()
        action = self.dialect.read(line.lower(), view)
        if action is None:
            problem = tr("{line} is not a move now. {possible}")
            possible = self.dialect.possible(view)
            raise IllegalActionError(problem.format(line=quoted(line), possible=possible))
        return action

    def take_lines(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def show(self) -> None:
        raise NotImplementedError

    def read(self) -> str:
        raise NotImplementedError

    def refuse(self, error: IllegalActionError) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        self.show()

    def _collect(self, step: Step) -> None:
        self._lines += tell_all(step.events, self.names)


class JsonTerminal(Terminal):
    """One object at the start, then one for each line read."""

    def __init__(self, console: GameConsole) -> None:
        super().__init__(console)
        self._also: dict[str, object] = {}

    def show(self) -> None:
        log = [line.text for line in self.take_lines()]
        print_json(self._also | self.dialect.state(self.console.view()) | {"log": log})
        self._also = {}

    def read(self) -> str:
        return _read_line()

    def refuse(self, error: IllegalActionError) -> None:
        if isinstance(error, FellBehindError):
            self._also = {"error": str(error)}  # The table has changed, so it goes along.
        else:
            print_json({"error": str(error)})


class PlainTerminal(Terminal):
    def __init__(self, console: GameConsole) -> None:
        super().__init__(console)
        self._screen = rich_console()
        self._shown = console.view()

    def show(self) -> None:
        view = self.console.view()
        held_a_secret = self._shown != self._shown.masked()
        if held_a_secret and view.actor != self._shown.actor and self._screen.is_terminal:
            print("\x1b[H\x1b[2J\x1b[3J", end="")  # The next person must not scroll back to it.
        self._shown = view
        for line in self.take_lines():
            self._say(line.text, _STYLES.get(line.tone))
        if not view.over:
            self._say("")
            for row in self.dialect.table(view, self.names):
                self._say(row)
            self._say(ask(view, self.names), "bold")
            self._say(self.dialect.possible(view), "dim")

    def read(self) -> str:
        return _read_line("> ")

    def refuse(self, error: IllegalActionError) -> None:
        if not isinstance(error, FellBehindError):  # The store has said that already.
            self._say(str(error), "red")

    def finish(self) -> None:
        self.show()
        view = self.console.view()
        rows = [
            (standing.place, self.names[standing.seat], score_text(view, standing.score))
            for standing in self.console.game.standings()
        ]
        print_table([tr("Place"), tr("Player"), tr("Result")], rows, words=2)
        self._say(tr("This was game number {seed}.").format(seed=self.console.deck.seed))

    def _say(self, text: str, style: str | None = None) -> None:
        self._screen.print(text, style=style, soft_wrap=True)
