"""Many similar tasks on all cores, for a command that has no event loop."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle
from typing import Any, TypeVar

from acey_qt.i18n.translation import tr
from acey_qt.model.errors import AceyError
from acey_qt.worker.messages import Reply, Request
from acey_qt.worker.process import WorkerProcess

T = TypeVar("T")

_TASKS_PER_WORKER = 2  # Each worker has one task in reserve, so it never waits for the next.


def on_all_cores(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
    """Yield the results of the tasks, in order."""
    workers = [WorkerProcess() for _ in range(os.cpu_count() or 1)]
    busy: deque[WorkerProcess] = deque()
    try:
        for task, worker in zip(tasks, cycle(workers)):
            if len(busy) == _TASKS_PER_WORKER * len(workers):
                yield _next_result(busy.popleft())
            worker.send(Request(task))
            busy.append(worker)
        yield from map(_next_result, busy)
    except (EOFError, OSError):
        raise AceyError(tr("A worker process was ended before it had finished.")) from None
    finally:
        for worker in workers:
            worker.kill()


def _next_result(worker: WorkerProcess) -> Any:
    while True:
        match worker.receive():
            case Reply("done", result):
                return result
            case Reply("failed", error):
                raise error
