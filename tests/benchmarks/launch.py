"""Start-up, memory and idling, seen from outside, beside an empty PySide6 window."""

import tempfile
import time
from pathlib import Path

from tests.benchmarks.measure import (
    ACEY,
    EMPTY_WINDOW,
    launch_times,
    launched,
    pss_mb,
    report,
)

TO_THE_TABLE = ["--players", "Ann, Bo, Cy, Dee", "--seed", "1"]
BUNDLE = Path(__file__).parents[2] / "dist" / "acey-qt" / "acey-qt"


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def run(folder):
    table = [*ACEY, *TO_THE_TABLE]
    programs = [EMPTY_WINDOW, table, ACEY, *([[BUNDLE, *TO_THE_TABLE]] if BUNDLE.exists() else [])]
    empty, ours, first_page, *bundled = launch_times(*((program, folder) for program in programs))
    report("Launch: an empty window", f"{empty:.0f} ms")
    report(
        "Launch: to the table",
        f"{ours:.0f} ms, {ours / empty:.2f} times",
        "2.5 times",
        ours <= 2.5 * empty,
    )
    report("Launch: to the first page", f"{first_page:.0f} ms, {first_page / empty:.2f} times")
    for taken in bundled:
        figure = f"{taken:.0f} ms, {taken / ours:.2f} times"
        report(
            "Launch: the bundle, against the virtual environment",
            figure,
            "1.25 times",
            taken <= 1.25 * ours,
        )

    codes = ("en", "de", "ru", "zh_CN")
    english, *others = launch_times(*((["env", f"LANGUAGE={c}", *table], folder) for c in codes))
    for code, taken in zip(codes[1:], others, strict=True):
        figure = f"{taken:.0f} ms, {taken / english - 1:+.1%}"
        report(f"Launch: in {code}, against English", figure, "3%", taken <= 1.03 * english)

    with launched(EMPTY_WINDOW, folder) as (process, _):
        bare = pss_mb(process.pid)
    with launched(table, folder) as (process, _):
        time.sleep(8)  # The deal ends, and the audio device closes.
        memory, before = pss_mb(process.pid), cpu_seconds(process.pid)
        time.sleep(10)
        idle = (cpu_seconds(process.pid) - before) / 10
    figure = f"{memory:.0f} MB, {memory / bare:.2f} times"
    report(
        f"Memory at the table (an empty window: {bare:.0f} MB)",
        figure,
        "2.0 times",
        memory <= 2 * bare,
    )
    report("Processor time while waiting", f"{idle:.3%}", "0%", idle < 0.0005)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(scratch)
