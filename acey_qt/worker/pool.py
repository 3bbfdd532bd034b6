"""Many like tasks on all cores, for a program with no event loop."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import cycle
from subprocess import PIPE, Popen
from typing import TypeVar, cast

from acey_qt.i18n.translation import tr
from acey_qt.model.errors import AceyError
from acey_qt.worker import child
from acey_qt.worker.messages import Request

T = TypeVar("T")

_QUEUED_EACH = 2  # so that none waits for its next task


def on_all_cores(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
    """The results, in order."""
    command, additions = child.command()
    with ExitStack() as stack:
        workers = []
        for _ in range(os.cpu_count() or 1):
            # In a session of its own, a worker hears no Ctrl+C. It ends when its pipe closes.
            worker = Popen(
                command, stdin=PIPE, stdout=PIPE, env=os.environ | additions, start_new_session=True
            )
            workers.append(stack.enter_context(worker))
        busy: deque[Popen[bytes]] = deque()
        for task, worker in zip(tasks, cycle(workers)):
            if len(busy) == _QUEUED_EACH * len(workers):
                yield cast(T, _result(busy.popleft()))
            _send(worker, task)
            busy.append(worker)
        while busy:
            yield cast(T, _result(busy.popleft()))


def _send(worker: Popen[bytes], task: Callable[[], object]) -> None:
    assert worker.stdin
    try:
        worker.stdin.write(child.pack(Request(task, False)))
        worker.stdin.flush()
    except OSError:
        raise _died() from None


def _result(worker: Popen[bytes]) -> object:
    assert worker.stdout
    if not (data := child.read_message(worker.stdout)):
        raise _died()
    reply = pickle.loads(data)
    if reply.kind == "failed":
        raise reply.value
    return reply.value


def _died() -> AceyError:
    return AceyError(tr("A worker process was ended before it had finished."))
