"""The worker's process, and the pipes to it."""

import pickle

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt, Signal

from acey_qt.worker import child
from acey_qt.worker.messages import Request


class WorkerProcess(QProcess):
    """Signals:
    replied(Reply): it has sent this.
    died(): it has ended unasked, or could not start.
    """

    replied = Signal(object)
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._received = bytearray()
        self.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.readyReadStandardOutput.connect(self._read)
        # Queued, so that a job is never answered before its caller has been given it.
        self.stateChanged.connect(self._check_alive, Qt.ConnectionType.QueuedConnection)
        (program, *arguments), additions = child.command()
        environment = QProcessEnvironment.systemEnvironment()
        for name, value in additions.items():
            environment.insert(name, value)
        self.setProcessEnvironment(environment)
        self.start(program, arguments)

    def send(self, request: Request) -> None:
        if self.isWritable():
            self.write(child.pack(request))

    def end(self) -> None:
        self.blockSignals(True)
        self.kill()
        self.waitForFinished()
        self.deleteLater()

    def _read(self) -> None:
        self._received += self.readAllStandardOutput().data()
        while len(self._received) >= child.SIZE_BYTES:
            end = child.SIZE_BYTES + int.from_bytes(self._received[: child.SIZE_BYTES])
            if len(self._received) < end:
                return
            reply = pickle.loads(self._received[child.SIZE_BYTES : end])
            del self._received[:end]
            self.replied.emit(reply)

    def _check_alive(self) -> None:
        if self.state() == QProcess.ProcessState.NotRunning:
            self.died.emit()
