"""The sources of the seats that phones can take: the setup page, an evening or a game."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from acey_qt.games.common.api.help import rules_title
from acey_qt.games.common.api.phone import NO_SEAT
from acey_qt.games.common.api.words import Words
from acey_qt.i18n.locale import Locale, current_locale
from acey_qt.i18n.translation import LogLine, tr
from acey_qt.model.game import table_is_full
from acey_qt.model.player import Player, name_problem
from acey_qt.model.steps import ONLOOKER, Action, Event, Step, View
from acey_qt.phones.messages import LevelClock, RoundReport
from acey_qt.phones.pace import Pace
from acey_qt.widgets.kit.clock import Clock

if TYPE_CHECKING:
    from acey_qt.play.evening import EveningSession
    from acey_qt.play.going_home import LeavingTotals
    from acey_qt.play.session import Session

_STEPS_IN_LOG = 12


@runtime_checkable
class SeatPlanner(Protocol):
    """A seat source that may list more guests than its game has seats."""

    def will_watch(self, name: str) -> bool: ...


def no_clock() -> None:
    return None


class SeatSource(Protocol):
    """Something that has seats for phones to take."""

    def title(self) -> tuple[str, str]:
        """Return the titles of the game and of its rules."""

    def players(self) -> Sequence[Player]:
        """Return the players, with their seat numbers set."""

    def join_refusal(self, name: str) -> str | None: ...
    def join(self, player: Player) -> None: ...


class EveningSeatSource:
    """An evening between its games, whose chooser may start the next one from their phone."""

    def __init__(
        self,
        session: "EveningSession",
        most_guests: int,
        may_start: Callable[[], bool],
        start: Callable[[], None],
    ) -> None:
        self._session, self.may_start, self.start = session, may_start, start
        self._most_guests = most_guests

    def title(self) -> tuple[str, str]:
        return self._session.evening.name, tr("Between games")

    def players(self) -> Sequence[Player]:
        return [each.seated(seat) for seat, each in enumerate(self._session.evening.guests, 1)]

    def join_refusal(self, name: str) -> str | None:
        if len(self._session.evening.guests) >= self._most_guests:
            return table_is_full(self._most_guests)
        return name_problem(name, (each.name for each in self._session.evening.guests))

    def join(self, player: Player) -> None:
        self._session.welcome(player)


class GameSeatSource:
    """A game as far as the window has shown it, so that no phone learns a result early."""

    def __init__(
        self,
        session: "Session",
        submit: Callable[[Action, int | None, int | None, Locale | None], None],
        totals: "LeavingTotals",
        pace: Pace | None = None,
    ) -> None:
        """`submit` takes the same arguments as `Session.submit`."""
        self.session, self.submit, self.totals = session, submit, totals
        self.pace = pace or Pace(Clock().now)
        # These are the latest steps that the window has shown. They include the hidden cards.
        self.shown: deque[Step[View]] = deque(maxlen=_STEPS_IN_LOG)
        self.told: list[Event] = []  # The window has shown these since, and they hold no secrets.
        self.asked_at = 0  # This is the number of the step that brought the awaited decision.
        self.is_paused = False
        self.level_clock: Callable[[], LevelClock | None] = no_clock
        # These last until the next step, so that a flood of requests causes little work.
        self.past_rounds: dict[Hashable, list[RoundReport]] = {}
        # The log's lines are cached by language and players' names, and then by step number.
        self._logs: dict[Hashable, dict[int, list[LogLine]]] = {}

    @property
    def at_rest(self) -> bool:
        """Whether the window has shown every step that has been played."""
        return bool(self.shown) and self.shown[-1].number == self.session.console.last_step.number

    @property
    def has_shown_end(self) -> bool:
        return bool(self.shown) and self.shown[-1].view.over

    def catch_up(self) -> None:
        """Take in the steps that the window has just finished showing."""
        latest = self.session.console.last_step
        if latest.events and self.shown and self.shown[-1].number == latest.number - 1:
            self.shown.append(latest)
        else:
            self._logs.clear()
            self.shown.clear()
            self.shown.extend(self.session.recorded_steps(_STEPS_IN_LOG))
        self.asked_at = self.session.console.asked_at
        self.told.clear()
        self.past_rounds.clear()
        self.totals.catch_up()

    def tell(self, event: Event) -> bool:
        """Take in an event of the step that is being shown, and return whether phones show it."""
        if not self.shown:
            return False
        self.told.append(event.seen_by(ONLOOKER))
        session = self.session
        presenter = session.definition.phone_presenter(session.setup, session.setup.names, NO_SEAT)
        return presenter.is_shown_midway(self.told)

    def log_for(self, words: Words[View]) -> list[list[LogLine]]:
        """Return each step's log lines. They hold nothing secret, as a neighbour may see them."""
        cache_key = (current_locale(), *words.names.values())
        cached = self._logs.get(cache_key, {})
        self._logs[cache_key] = lines = {
            step.number: cached.get(step.number)
            or words.sentences_for(step.seen_by(ONLOOKER).events)
            for step in self.shown
        }
        return list(lines.values())

    def title(self) -> tuple[str, str]:
        return tr(self.session.definition.game.title), rules_title(self.session.setup.rules)

    def players(self) -> Sequence[Player]:
        """Return the setup's players, which do not reveal who has just been knocked out."""
        return self.session.setup.players

    def join_refusal(self, name: str) -> str | None:
        if joining := self.session.moves.joining(self.session.step.view):
            return self.session.refusal(joining.action(Player(name)))
        if self.session.over:
            return tr("The game is over.")
        return tr("That is not possible in this game.")

    def join(self, player: Player) -> None:
        if joining := self.session.moves.joining(self.session.step.view):
            self.submit(joining.action(player), None, None, None)
