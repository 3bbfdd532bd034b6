"""Measure start-up, memory and idling, against an empty window."""

import runpy
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import (
    ACEY,
    EMPTY_WINDOW,
    launch_times,
    launched,
    pss_mb,
    ratio,
    report,
)

ROOT = Path(__file__).parents[2]
TO_THE_TABLE = ["--players", "Ann, Bo, Cy, Dee", "--seed", "1"]
TO_POKER = ["--game", "poker", "--players", "Ann" + ", bot:expert" * 5, "--seed", "1"]
BUNDLE = ROOT / "dist" / "acey-qt" / "acey-qt"

children = runpy.run_path(ROOT / "packaging/linux/processes.py")["children"]


def cpu_seconds(pids):
    tasks = (task for pid in pids for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def starting(folder):
    for title, arguments in (("the first page", []), ("a table", TO_THE_TABLE)):
        programs = [EMPTY_WINDOW, [*ACEY, *arguments]]
        if BUNDLE.exists():
            programs.append([BUNDLE, *arguments])
        stores = (folder / f"store-{number}" for number in range(3))
        empty, now, *bundled = launch_times(*zip(programs, stores, strict=False))
        figure = f"{median(now):.0f} ms, {ratio(now, empty):.2f} times"
        report(f"Launch to {title} (an empty window: {median(empty):.0f} ms)", figure)
        for taken in bundled:
            figure = f"{median(taken):.0f} ms, {ratio(taken, now):.2f} times"
            report("  the bundle", figure, "1.25 times", ratio(taken, now) <= 1.25)


def starting_in_other_languages(folder):
    codes = ("en", "de", "ru", "zh_CN")
    table = [*ACEY, *TO_THE_TABLE]
    english, *others = launch_times(*((["env", f"LANGUAGE={c}", *table], folder) for c in codes))
    for code, taken in zip(codes[1:], others, strict=True):
        change = ratio(taken, english) - 1
        report(f"Launch in {code}, against English", f"{change:+.1%}", "3%", change <= 0.03)


def resting(folder):
    with launched(EMPTY_WINDOW, folder) as (process, _):
        bare = pss_mb(process.pid)
    report("Memory of an empty window", f"{bare:.0f} MB")
    # Poker has three processes: the window, its worker and multiprocessing's resource tracker.
    tables = (("In-Between", TO_THE_TABLE, 1, 1.85), ("poker, with the worker", TO_POKER, 3, 2.4))
    for title, arguments, processes, most in tables:
        with launched([*ACEY, *arguments], folder) as (process, _):
            time.sleep(15)  # The deal ends, the person is asked, and the audio device closes.
            pids = [process.pid, *children(process.pid)]
            assert len(pids) == processes
            memory, before = sum(map(pss_mb, pids)), cpu_seconds(pids)
            time.sleep(10)
            idle = (cpu_seconds(pids) - before) / 10
        figure = f"{memory:.0f} MB, {memory / bare:.2f} times"
        report(f"Memory at {title}", figure, f"{most} times", memory <= most * bare)
        report("  processor time while waiting", f"{idle:.3%}", "0%", idle < 0.0005)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in (starting, starting_in_other_languages, resting):
            part(Path(scratch))
