"""What passes between the window and the worker."""

import traceback
from collections.abc import Callable
from typing import Literal

from msgspec import Struct


class Reply(Struct, frozen=True):
    kind: Literal["progress", "done", "failed"]
    value: object


class Request(Struct, frozen=True):
    task: Callable[..., object]
    reports_progress: bool

    def perform(self, progress: Callable[[float], None]) -> Reply:
        try:
            return Reply("done", self.task(progress) if self.reports_progress else self.task())
        except Exception as error:
            error.add_note(traceback.format_exc())  # A pickle leaves the traceback behind.
            return Reply("failed", error)
