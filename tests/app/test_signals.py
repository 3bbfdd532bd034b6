import signal
import subprocess
import sys

# No Python runs on the main thread once the loop has begun, as in a window that is left alone.
IDLE = """
import signal, sys
from PySide6.QtCore import SIGNAL, SLOT, QCoreApplication, QThread
from acey_qt.app.shell.run import _wake_for_signals
from acey_qt.app.shell.signals import stopping

class CtrlC(QThread):
    def run(self):
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.SIG_DFL)
app, ctrl_c = QCoreApplication([]), CtrlC()
app.connect(app.eventDispatcher(), SIGNAL("aboutToBlock()"), ctrl_c, SLOT("start()"))
_wake_for_signals(app)
with stopping(app.exit):
    status = app.exec()
    ctrl_c.wait()
sys.exit(status)
"""


def test_ctrl_c_reaches_an_idle_window():
    ended = subprocess.run([sys.executable, "-c", IDLE], timeout=20)
    assert ended.returncode == 128 + signal.SIGINT
