"""Measure the figures in docs/benchmarks.md: `python3 packaging/launch.py --bench [NAMES]`."""

import os
import subprocess
import sys

BENCHMARKS = (
    "odds",
    "lookahead",
    "bots",
    "race",
    "poker",
    "holdem",
    "grades",
    "lengths",
    "storage",
    "ledger",
    "review",
    "launch",
    "animation",
    "phones",
    "evening",
)
NEEDING_X11 = {"lengths", "storage", "launch", "animation", "phones", "evening"}

if __name__ == "__main__":
    names = sys.argv[1:] or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {unknown.pop()}. They are: {', '.join(BENCHMARKS)}.")
    if NEEDING_X11 & set(names) and not os.environ.get("DISPLAY"):
        sys.exit("These need an X11 display; docs/benchmarks.md shows how to use Xvfb.")
    for name in names:
        print(f"\n{name}", flush=True)
        # Each has its own process, because sharing a loaded Qt would lower its memory figures.
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
