"""Check a built bundle from another folder: its size, a game of each kind, and its window.

From packaging/, run `python -m bundle.smoke`. On Linux the window needs xdotool and a display, such
as xvfb-run's. On macOS the window is not checked.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import TypeVar

if sys.platform == "win32":
    from windows.processes import children, is_running, windows
else:
    from linux.processes import children, has_loaded, is_running, windows

T = TypeVar("T")

DIST = Path(__file__).resolve().parents[2] / "dist"
PROGRAM = DIST / "acey-qt" / ("acey-qt.exe" if sys.platform == "win32" else "acey-qt")
LARGEST_BUNDLE_MB = 120
LARGEST_DEB_MB = 35
# Except on Windows, multiprocessing starts its resource tracker beside the worker.
HELPER_PROCESSES = 1 if sys.platform == "win32" else 2


def check(what: str, passed: bool) -> None:
    print("ok:" if passed else "FAILED:", what, flush=True)
    if not passed:
        sys.exit(1)


def wait_for(find: Callable[[], T]) -> T:
    """Call `find` until its result is true or half a minute has passed, and return that result."""
    deadline = time.monotonic() + 30
    while not (found := find()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def run(program: Path, folder: str, *arguments: str, typed: str = "") -> str:
    command = [program, *arguments, "--data-dir", folder]
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, input=typed, cwd=folder, check=True, **options).stdout


def check_terminal(program: Path, folder: str) -> None:
    def last_state(*arguments: str, typed: str = "") -> dict:
        # Computer players mix their moves, and the game number fixes how.
        output = run(program, folder, *arguments, "--seed", "1", "--json", typed=typed)
        return json.loads(output.splitlines()[-1])

    state = last_state("text", "--deck", "8h Qs Jd", typed="10\nquit\nquit\n")
    check("a game of In-Between", state["over"] and state["balances"] == [110, 100])
    deck = "As Ad 9c 5h 3d Ks 2d 8c 6h 4d"
    state = last_state("text", "--game", "draw", "--deck", deck, typed="s\nr\ns\ns\nr\ns\n")
    check("a hand of the five-card duel", state["winner"] == 1)
    poker = ("text", "--game", "poker", "--players", "bot:expert, Ann", "--deck", deck)
    check("Expert at poker", last_state(*poker)["stakes"] == [4, 2])
    holdem = ("text", "--game", "holdem", "--deck", "As Ad Kh Kd 2c 7d 9c Js 3h")
    state = last_state(*holdem, "--players", "Ann, Bo", typed="raise 200\ncall\n")
    check("a game of hold'em", state["balances"] == [400, 0] and len(state["board"]) == 5)
    state = last_state(*holdem, "--players", "Ann, bot:expert", typed="raise 200\n")
    check("Expert at hold'em", state["balances"] == [400, 0])
    check("simulate's workers", last_state("simulate", "--games", "150")["games"] == 150)
    table = run(program, folder, "odds", "As", "Ks", "Qs", "Js", "3d")
    check("a table for people", "A♠ K♠ Q♠ J♠" in table)


def greets_a_phone(host: str) -> bool:
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Origin": f"http://{host}",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Version": "13",
    }
    statuses = []
    for path, headers in (("/", {}), ("/socket", handshake)):
        with closing(HTTPConnection(host, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            statuses.append(connection.getresponse().status)
    return statuses == [200, 101]


def check_window(program: Path, folder: str) -> None:
    # The window resumes on a hand of the five-card duel, whose advice needs the worker.
    draw = ("--game", "draw", "--players", "Ann, Bo", "--deck", "Jh Ks")
    run(program, folder, "text", *draw, typed="s\nr\n")
    command = [program, "--resume", "--invite", "127.0.0.1:0", "--data-dir", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as app:
        try:
            check("it lets a phone connect", greets_a_phone(app.stdout.readline().split("/")[2]))
            shown = wait_for(lambda: windows(app.pid))
            # This leaves time to draw the court cards and to work out the advice.
            with suppress(subprocess.TimeoutExpired):
                app.wait(3)
            running = app.poll() is None
            helpers = children(app.pid)
            with_qt = [pid for pid in helpers if sys.platform == "linux" and has_loaded(pid, "Qt6")]
        finally:
            app.terminate()
        complaints = app.stderr.read()
    print(complaints, end="")
    faultless = "Traceback" not in complaints and not Path(folder, "errors.log").exists()
    check("the window opens and deals", bool(shown) and running and faultless)
    check("its worker runs, without Qt", len(helpers) == HELPER_PROCESSES and not with_qt)
    check("and ends with it", wait_for(lambda: not any(map(is_running, helpers))))


def check_linux_packages() -> None:
    files = [path for path in PROGRAM.parent.rglob("*") if not path.is_symlink()]
    size = sum(path.stat().st_size for path in files) / 1e6
    check(f"the bundle is {size:.1f} MB", size <= LARGEST_BUNDLE_MB)
    names = {path.name for path in files}
    check("X11 and Wayland are in it", {"libqxcb.so", "libqwayland.so", "libxdg-shell.so"} <= names)
    for deb in DIST.glob("*.deb"):
        size = deb.stat().st_size / 1e6
        check(f"the .deb is {size:.1f} MB", size <= LARGEST_DEB_MB)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check_terminal(PROGRAM, scratch)
        if sys.platform != "darwin":
            check_window(PROGRAM, scratch)
        if sys.platform == "linux":
            check_linux_packages()
