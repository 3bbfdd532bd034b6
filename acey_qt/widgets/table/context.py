"""The widgets that a game provides, and what it is given to build them."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from acey_qt.model.steps import Seats, ViewT
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.coach import Coach
from acey_qt.widgets.table.table import Table

T = TypeVar("T")


class Cancellable(Protocol):
    """A job that can be cancelled."""

    def cancel(self) -> None: ...


class JobRunner(Protocol):
    """Runs work that could take longer than a frame, without blocking the window."""

    def run(self, task: Callable[[], T], done: Callable[[T], None]) -> Cancellable: ...


class TableContext(NamedTuple):
    """What a game needs in order to build its widgets."""

    appearance: Appearance
    clock: Clock
    background: JobRunner
    playable: bool  # This is false in a replay, which has no controls.
    seats: Seats  # the seats of the people at this screen
    private: bool  # True if one person has this screen, and no other player is looking

    @property
    def is_television(self) -> bool:
        """Whether everyone plays on a phone, and only watches this screen."""
        return self.playable and not self.seats


class GameWidgets(NamedTuple, Generic[ViewT]):
    """The widgets that a game provides for the table screen."""

    table: Table[ViewT]
    controls: Controls[ViewT] | None
    coach: Coach[ViewT]
