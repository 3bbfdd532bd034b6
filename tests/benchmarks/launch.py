"""Measure start-up, memory and idling, beside version 2.0.0 and an empty window."""

import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import EMPTY_WINDOW, launch_times, launched, pss_mb, ratio, report

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "dist" / "acey-qt" / "acey-qt"
VERSION_2 = "990af77"  # This is the commit of version 2.0.0.
IN_BETWEEN = ["--players", "Ann, Bo", "--seed", "1"]
HOLDEM = ["--game", "holdem", "--players", "Ann" + ", bot:expert" * 8, "--seed", "1"]
ROUNDS = 21

children = runpy.run_path(ROOT / "packaging/linux/processes.py")["children"]
Environment = runpy.run_path(ROOT / "packaging/launch.py")["Environment"]


class Programs:
    """The commands to compare. They run in a new environment with only what playing needs.

    The tests' environment has numpy, which miniaudio imports wherever it is installed.
    """

    def __init__(self, folder):
        environment = Environment(folder / "environment")
        environment.install("")
        self._python = environment.program("python")
        self.empty = [self._python, *EMPTY_WINDOW[1:]]
        self.today = self._acey_in(ROOT)
        checkout = folder / "version-2"
        self.version_2 = self._acey_in(checkout) if extract(VERSION_2, checkout) else None

    def _acey_in(self, checkout):
        return ["env", "-C", checkout, self._python, "-m", "acey_qt"]


def extract(commit, folder):
    """Write a commit's files into a new folder, and return whether git had that commit."""
    try:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    except FileNotFoundError:
        return False
    if archive.returncode:
        return False
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return True


def cpu_seconds(pids):
    tasks = (task for pid in pids for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def starting(programs, folder):
    commands = {"empty": programs.empty, "today": [*programs.today, *IN_BETWEEN]}
    if programs.version_2:
        commands["2.0.0"] = [*programs.version_2, *IN_BETWEEN]
    if BUNDLE.exists():
        commands["bundle"] = [BUNDLE, *IN_BETWEEN]
    each = ((command, folder / name) for name, command in commands.items())
    times = dict(zip(commands, launch_times(*each, times=ROUNDS), strict=True))

    def compare(what, one, other, most=None):
        factor = ratio(times[one], times[other])
        target = (f"{most} times", factor <= most) if most else ()
        report(what, f"{median(times[one]):.0f} ms, {factor:.2f} times", *target)

    report("Launch of an empty window", f"{median(times['empty']):.0f} ms")
    compare("Launch to a table, against the empty window", "today", "empty")
    if programs.version_2:
        compare("  version 2.0.0, against the empty window", "2.0.0", "empty")
        compare("Launch to a table, against version 2.0.0", "today", "2.0.0", 1.15)
    else:
        print("  Version 2.0.0 is skipped, because this copy has no git history with it.")
    if BUNDLE.exists():
        compare("  the bundle, against the checkout", "bundle", "today", 1.25)


def at_rest(command, folder, processes):
    """Return the memory of a table that waits for a move, and the share of a core that it uses."""
    with launched(command, folder) as (process, _):
        time.sleep(15)  # The deal ends, the person is asked, and the audio device closes.
        pids = [process.pid, *children(process.pid)]
        assert len(pids) == processes, pids
        memory, before = sum(map(pss_mb, pids)), cpu_seconds(pids)
        time.sleep(5)
        return memory, (cpu_seconds(pids) - before) / 5


def resting(programs, folder):
    with launched(programs.empty, folder / "empty") as (process, _):
        time.sleep(1)
        empty = pss_mb(process.pid)
    report("Memory of an empty window", f"{empty:.0f} MB")
    if programs.version_2:
        memory, _ = at_rest([*programs.version_2, *IN_BETWEEN], folder / "2.0.0", 1)
        report(
            "Memory of version 2.0.0 at In-Between", f"{memory:.0f} MB, {memory / empty:.2f} times"
        )
    # Hold'em has three processes: the window, its worker and multiprocessing's resource tracker.
    for title, arguments, processes, limit in (
        ("In-Between for two", IN_BETWEEN, 1, 1.9),
        ("nine-seat hold'em, with the worker", HOLDEM, 3, 2.8),
    ):
        memory, idle = at_rest([*programs.today, *arguments], folder / "today", processes)
        figure = f"{memory:.0f} MB, {memory / empty:.2f} times"
        report(f"Memory at {title}", figure, f"under {limit} times", memory < limit * empty)
        report("  processor time while waiting", f"{idle:.3%}", "0.0%", idle < 0.0005)


def starting_in_other_languages(programs, folder):
    codes = ("en", "de", "ru", "zh_CN")
    table = [*programs.today, *IN_BETWEEN]
    each = ((["env", f"LANGUAGE={code}", *table], folder / "today") for code in codes)
    english, *others = launch_times(*each)
    for code, taken in zip(codes[1:], others, strict=True):
        change = ratio(taken, english) - 1
        report(f"Launch in {code}, against English", f"{change:+.1%}", "3%", change <= 0.03)


PARTS = {"time": starting, "memory": resting, "languages": starting_in_other_languages}

if __name__ == "__main__":
    names = sys.argv[1:] or ["time", "memory"]
    if unknown := set(names) - set(PARTS):
        sys.exit(f"No part is called {unknown.pop()}. They are: {', '.join(PARTS)}.")
    with tempfile.TemporaryDirectory() as scratch:
        programs = Programs(Path(scratch))
        for name in names:
            PARTS[name](programs, Path(scratch))
