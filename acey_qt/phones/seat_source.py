"""What phones are looking at: the first page's seats, or a game as the table has shown it."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Protocol

from acey_qt.games.common.api.help import rules_title
from acey_qt.games.common.api.words import Words
from acey_qt.i18n.locale import current_locale
from acey_qt.i18n.translation import LogLine, tr
from acey_qt.model.player import Player
from acey_qt.model.steps import ONLOOKER, Action, Step, View

if TYPE_CHECKING:
    from acey_qt.play.session import Session

_STEPS_IN_LOG = 12


class SeatSource(Protocol):
    def title(self) -> tuple[str, str]:
        """The game, and its rules."""

    def players(self) -> Sequence[Player]:
        """Numbered."""

    def join_refusal(self, name: str) -> str | None: ...
    def join(self, name: str) -> None: ...


class GameSeatSource:
    def __init__(
        self, session: "Session", submit: Callable[[Action, int | None, int | None], None]
    ):
        """`submit` takes an action, its seat and its step, and raises IllegalActionError."""
        self.session, self.submit = session, submit
        self.shown: deque[Step[View]] = deque(maxlen=_STEPS_IN_LOG)  # the whole truth
        self.asked_at = 0
        self._logs: dict[Hashable, dict[int, list[LogLine]]] = {}  # by reader, and then by step

    @property
    def at_rest(self) -> bool:
        """The table has shown all that has happened."""
        return bool(self.shown) and self.shown[-1].number == self.session.console.last_step.number

    def catch_up(self) -> None:
        """Call it once the table has."""
        latest = self.session.console.last_step
        if latest.events and self.shown and self.shown[-1].number == latest.number - 1:
            self.shown.append(latest)
        else:
            self._logs.clear()
            self.shown.clear()
            self.shown.extend(self.session.recorded_steps(_STEPS_IN_LOG))
        self.asked_at = self.session.console.asked_at

    def log_for(self, words: Words[View]) -> list[list[LogLine]]:
        """Each step's sentences. A neighbour may read them, so they say only what is public."""
        reader = (current_locale(), *words.names.values())
        known = self._logs.get(reader, {})
        self._logs[reader] = told = {
            step.number: known.get(step.number)
            or words.sentences_for(step.seen_by(ONLOOKER).events)
            for step in self.shown
        }
        return list(told.values())

    def title(self) -> tuple[str, str]:
        return tr(self.session.definition.game.title), rules_title(self.session.setup.rules)

    def players(self) -> Sequence[Player]:
        """Nothing here tells who has just gone out."""
        return self.session.setup.players

    def join_refusal(self, name: str) -> str | None:
        if joining := self.session.moves.joining(self.session.step.view):
            return self.session.refusal(joining.action(Player(name)))
        return (
            tr("The game is over.")
            if self.session.over
            else tr("That is not possible in this game.")
        )

    def join(self, name: str) -> None:
        if joining := self.session.moves.joining(self.session.step.view):
            self.submit(joining.action(Player(name)), None, None)
