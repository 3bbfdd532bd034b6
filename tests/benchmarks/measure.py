"""Helpers that time work, report figures, and start programs as a user does."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

ACEY = [sys.executable, "-m", "acey_qt"]
EMPTY_WINDOW = [
    sys.executable,
    "-c",
    "from PySide6.QtWidgets import QApplication, QMainWindow;"
    "a = QApplication([]); w = QMainWindow(); w.show(); a.exec()",
]


def report(what, figure, target="", met=True):
    verdict = f"{target:<22} {'met' if met else 'MISSED'}" if target else ""
    print(f"  {what:<54} {figure:<24} {verdict}".rstrip(), flush=True)


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def typical(work, times):
    return median(milliseconds(work) for _ in range(times))


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def pss_mb(pid="self", kind="Pss"):
    """Return a process's memory in MB, with shared pages divided among their users.

    `Pss_Anon` leaves out the libraries, whose share changes as other programs come and go.
    """
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) / 1000


@contextmanager
def launched(command, folder):
    """Yield the process, and the milliseconds until X11 mapped its window and it fell idle.

    The first idle moment after mapping is when the first picture has been painted.
    """
    watch = ["xev", "-root", "-event", "substructure"]
    env = os.environ | {"ACEY_QT_DATA_DIR": str(folder)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled only once.
    with subprocess.Popen(["stdbuf", "-oL", *watch], stdout=subprocess.PIPE, text=True) as events:
        time.sleep(0.2)
        start = time.perf_counter()
        process = subprocess.Popen(command, env=env)
        try:
            next(line for line in events.stdout if line.startswith("MapNotify"))
            yield process, (_first_idle(process.pid) - start) * 1000
        finally:
            for each in (process, events):
                each.terminate()
                each.wait()


def _first_idle(pid):
    """Return when the process's main thread first began to wait 5 ms or more for events."""
    busy = time.perf_counter()
    while time.perf_counter() - busy < 0.005:
        if "poll" not in Path(f"/proc/{pid}/wchan").read_text():
            busy = time.perf_counter()
        time.sleep(0.0005)
    return busy


def launch_times(*programs, times=41):
    """Return the launch times of each (command, folder). They take turns, to share any noise."""
    samples = [[] for _ in programs]
    for _ in range(times + 1):
        for own, program in zip(samples, programs, strict=True):
            with launched(*program) as (_, elapsed):
                own.append(elapsed)
    return [own[1:] for own in samples]


def ratio(times, others):
    """Return the median of each round's ratio, as the machine's speed changes within a run."""
    return median(one / other for one, other in zip(times, others, strict=True))
