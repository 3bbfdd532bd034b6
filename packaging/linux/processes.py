"""What Linux reports about processes and their windows, for the smoke test and the benchmarks."""

import subprocess
from pathlib import Path


def children(process: int) -> list[int]:
    return [*map(int, Path(f"/proc/{process}/task/{process}/children").read_text().split())]


def is_running(process: int) -> bool:
    return Path(f"/proc/{process}").exists()


def has_loaded(process: int, library: str) -> bool:
    return library in Path(f"/proc/{process}/maps").read_text()


def windows(process: int) -> list[int]:
    """Return the ids of the process's visible windows."""
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
    return [*map(int, subprocess.run(search, stdout=subprocess.PIPE).stdout.split())]
