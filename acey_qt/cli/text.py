"""`acey-qt text`: a game in the terminal, for people or for programs."""

import sys
from argparse import Namespace
from contextlib import closing, suppress

from acey_qt.cli.choices import new_setup
from acey_qt.cli.output import clear, print_json, print_table, rich_console
from acey_qt.cli.prompts import ask_for_players, read_line
from acey_qt.cli.saves import open_store
from acey_qt.cli.typed_moves import describe_others, describe_turn, read_move
from acey_qt.i18n.translation import LogLine, join_with_and, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import ONLOOKER, Action, Step, View
from acey_qt.play.evening import EveningSession
from acey_qt.play.ledger_words import in_ledger_note
from acey_qt.play.session import Session
from acey_qt.storage.errors import FellBehindError

_STYLES = {"heading": "bold yellow", "good": "green", "bad": "red", "notice": "cyan"}


def run(options: Namespace) -> None:
    with closing(open_store(options)) as store, suppress(EOFError):
        if options.resume:
            session = Session.resume(store, store.archive.game_to_resume())
        else:
            setup = new_setup(options, None if options.json else ask_for_players)
            if options.evening is None:
                session = Session.begin(store, setup)
            else:
                session = Session.begin(
                    store, *EveningSession.named(store, options.evening).add_game(setup)
                )
        with session.writing_amounts():
            if options.json:
                JsonTerminal(session).play()
            else:
                evening = EveningSession(store, store.evenings.of_game(session.id))
                PlainTerminal(session, evening).play()


class Terminal:
    """Runs a game by reading moves and printing the table. Subclasses choose the format."""

    prompt = ""

    def __init__(self, session: Session) -> None:
        self.session, self.terminal_format = session, session.definition.terminal_format()
        self._lines: list[LogLine] = []  # the log lines that have not been printed yet
        self._shown_step: int | None = None

    def play(self) -> None:
        session = self.session
        session.watch(self._collect_log)
        while not session.over:
            step, computer_move = session.step, session.computer_move()
            try:
                action = computer_move() if computer_move else self._ask(step)
                session.submit(action, step.view.actor, step.number)
                if not computer_move:
                    self.after_move()
            except FellBehindError as error:
                self._shown_step = None
                self.catch_up(error)
            except IllegalActionError as error:
                self.refuse(error)
        self.finish()

    def take_lines(self) -> list[LogLine]:
        lines, self._lines = self._lines, []
        return lines

    def show(self, view: View) -> None:
        raise NotImplementedError

    def refuse(self, error: IllegalActionError) -> None:
        raise NotImplementedError

    def catch_up(self, error: FellBehindError) -> None:
        """React to another copy having played on. The store has already printed a warning."""

    def after_move(self) -> None:
        """React to a move that a person has just made."""

    def finish(self) -> None:
        self.show(self.session.step.view)

    def _ask(self, step: Step[View]) -> Action:
        if step.number != self._shown_step:
            self._shown_step = step.number
            self.show(step.view)
        return read_move(read_line(self.prompt), self.session.moves, step.view)

    def _collect_log(self, step: Step[View]) -> None:
        self._lines += self.session.words.sentences_for(self.session.screen.for_log(step).events)


class JsonTerminal(Terminal):
    """Prints one JSON object at the start, and then one for each line that it reads."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pending_error: dict[str, object] = {}

    def show(self, view: View) -> None:
        log = [line.text for line in self.take_lines()]
        state = self.terminal_format.state(view)
        seating = self.terminal_format.seating(view, self.session.setup.names)
        print_json(self._pending_error | state | seating | self._results() | {"log": log})
        self._pending_error = {}

    def _results(self) -> dict[str, object]:
        if not (self.session.over and (settlement := self.session.settlement())):
            return {}
        by_seat = sorted(self.session.standings(), key=lambda standing: standing.seat)
        results: dict[str, object] = {"results": [standing.net for standing in by_seat]}
        if settlement.in_cents:
            cash = {"results": [each.cash for each in by_seat], "payments": settlement.payments}
            return results | {"cash": cash}
        if settlement.house is None:
            return results | {"payments": settlement.payments}
        return results | {"house": settlement.house}

    def refuse(self, error: IllegalActionError) -> None:
        print_json({"error": str(error)})

    def catch_up(self, error: FellBehindError) -> None:
        self._pending_error = {"error": str(error)}  # It is printed with the changed table.


class PlainTerminal(Terminal):
    """Prints the game as text for people, who may be sharing the terminal."""

    prompt = "> "

    def __init__(self, session: Session, evening: EveningSession) -> None:
        super().__init__(session)
        self._evening = evening
        self._console = rich_console()
        self._shown_view = session.step.view.seen_by(ONLOOKER)
        self._may_show_at_once = False  # A resumed game may begin with a hand that is face up.
        self._interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._print(describe_others(session.moves), "dim")

    @property
    def _is_shared(self) -> bool:
        return len(self.session.setup.people) > 1

    @property
    def _asks_before_showing(self) -> bool:
        return self._is_shared and self.terminal_format.asks_before_showing

    def show(self, view: View) -> None:
        words = self.session.words
        if (
            self._shown_view.secrets
            and self._passes_to_another_player(view)
            and self._console.is_terminal
        ):
            clear(self._console)
        # On a shared terminal, the player may have to press Enter before their cards are printed.
        waits_for_enter = self._asks_before_showing or (
            self._is_shared and not self._may_show_at_once
        )
        self._shown_view = view
        self._may_show_at_once = True
        self._print_log()
        if view.secrets and view.turn and self._interactive and waits_for_enter:
            by_name = tr("{name}, press Enter to see your cards. ")
            prompt = words.of(view.turn, by_name, tr("Press Enter to see your cards. "))
            while read_line(prompt):
                self._print(tr("Press Enter alone. Your move comes after that."), "red")
        if not view.over:
            self._print_table(view)
            self._print(words.question(view), "bold")
            self._print(describe_turn(self.session.moves, view, self.session.setup.people), "dim")

    def after_move(self) -> None:
        """Show a player the cards that they drew, before the screen is cleared for the next.

        This is skipped for piped input, in which every line is a move.
        """
        if self.session.step.takes_back:
            self._may_show_at_once = False  # Somebody else may have typed the command.
        movers_view, next_view = self.session.movers_view(), self.session.step.view
        drew = self._shown_view.secrets and not movers_view.secrets <= self._shown_view.secrets
        if drew and self._interactive and self._passes_to_another_player(next_view):
            self._print_log()
            self._print_table(movers_view)
            read_line(tr("Press Enter to hide your cards and pass the turn on. "))

    def _passes_to_another_player(self, view: View) -> bool:
        """Return whether someone else may look next, so that the cards shown must be cleared."""
        return self._asks_before_showing or (
            self._is_shared and view.actor != self._shown_view.actor
        )

    def _print_log(self) -> None:
        for line in self.take_lines():
            self._print(line.text, _STYLES.get(line.tone))

    def _print_table(self, view: View) -> None:
        self._print("")
        for row in self.terminal_format.table(view, self.session.words.names):
            self._print(row)

    def refuse(self, error: IllegalActionError) -> None:
        self._print(str(error), "red")

    def finish(self) -> None:
        super().finish()
        words = self.session.words
        rows = [
            (
                each.place,
                join_with_and([words.names[each.seat]]),
                words.score(each.score),
                words.result(each),
            )
            for each in self.session.standings()
        ]
        print_table([tr("Place"), tr("Player"), tr("Ends with"), tr("Result")], rows, words=2)
        if settlement := self.session.settlement():
            is_in_ledger = self._evening.counts(self.session.setup)
            payments = [in_ledger_note()] if is_in_ledger else words.settlement(settlement)
            for line in [*words.prizes(self.session.standings()), *payments]:
                self._print(line)
        text = tr("This was game number {seed}. Give it as --seed for the same deals.")
        self._print(text.format(seed=self.session.setup.seed))

    def _print(self, text: str, style: str | None = None) -> None:
        self._console.print(text, style=style, soft_wrap=True)
