"""Worker processes that pass from one test of the window to the next.

Starting a process and building its tables takes longer than most tests do. Jobs are pure
functions, so a process that has finished its job is as good as a new one.
"""

from acey_qt.worker.messages import Reply
from acey_qt.worker.process import WorkerProcess

_spares = []


class ReusedProcess:
    """Stands in for a `WorkerProcess`. Killing an idle one keeps its real process as a spare."""

    def __init__(self):
        self._idle = self._owes_ready = bool(_spares)
        self._process = _spares.pop() if _spares else WorkerProcess()

    def send(self, request):
        self._idle = False
        self._process.send(request)

    def receive(self, timeout):
        if self._owes_ready:
            self._owes_ready = False
            return Reply("ready")
        reply = self._process.receive(timeout)
        if reply and reply.kind != "progress":
            self._idle = True
        return reply

    def kill(self):
        if self._idle:
            _spares.append(self._process)
        else:
            self._process.kill()


def kill_spares():
    while _spares:
        _spares.pop().kill()
