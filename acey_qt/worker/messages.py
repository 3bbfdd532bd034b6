"""The messages that pass between the program and a worker process."""

import traceback
from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

ReportProgress = Callable[[float], None]  # The argument is the share that is done, from 0 to 1.


class Reply(Struct, frozen=True):
    """A message from a worker process.

    A process says "ready" once, when it has started. For each request it then sends any number
    of "progress" shares, and last either "done" with the result or "failed" with the exception.
    """

    kind: Literal["ready", "progress", "done", "failed"]
    value: Any = None


class Request(Struct, frozen=True):
    """A task for a worker process. If `reports_progress`, the task takes a `ReportProgress`."""

    task: Callable[..., object]
    reports_progress: bool = False

    def perform(self, progress: ReportProgress) -> Reply:
        try:
            return Reply("done", self.task(progress) if self.reports_progress else self.task())
        except Exception as error:
            error.add_note(traceback.format_exc())  # Pickling would lose the traceback.
            return Reply("failed", error)
