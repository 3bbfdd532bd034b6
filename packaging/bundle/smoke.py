"""Check a built bundle from another folder: its size, a game of each kind, and its window.

On Linux the window needs a display and xdotool: run this under xvfb-run. On macOS it is left out.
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

    def children(process: int) -> list[int]:
        return [*map(int, Path(f"/proc/{process}/task/{process}/children").read_text().split())]

    def is_running(process: int) -> bool:
        return Path(f"/proc/{process}").exists()

    def windows(process: int) -> list[int]:
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
        return [*map(int, subprocess.run(search, stdout=subprocess.PIPE).stdout.split())]


T = TypeVar("T")

DIST = Path(__file__).resolve().parent.parent / "dist"
PROGRAM = DIST / "acey-qt" / ("acey-qt.exe" if sys.platform == "win32" else "acey-qt")
LARGEST_BUNDLE_MB, LARGEST_DEB_MB = 120, 35


def check(what: str, passed: bool) -> None:
    print("ok:" if passed else "FAILED:", what, flush=True)
    if not passed:
        sys.exit(1)


def soon(appearance: Callable[[], T]) -> T:
    """What it finds, as soon as that is anything, or after half a minute."""
    deadline = time.monotonic() + 30
    while not (found := appearance()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def run(program: Path, folder: str, *arguments: str, typed: str = "") -> str:
    command = [program, *arguments, "--data-dir", folder]
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, input=typed, cwd=folder, check=True, **options).stdout


def check_terminal(program: Path, folder: str) -> None:
    def last_state(*arguments: str, typed: str = "") -> dict:
        return json.loads(run(program, folder, *arguments, "--json", typed=typed).splitlines()[-1])

    state = last_state("text", "--deck", "8h Qs Jd", typed="10\nquit\nquit\n")
    check("a game of In-Between", state["over"] and state["balances"] == [110, 100])
    deck = "As Ad 9c 5h 3d Ks 2d 8c 6h 4d"
    state = last_state("text", "--game", "draw", "--deck", deck, typed="s\nr\ns\ns\nr\ns\n")
    check("a hand of five-card draw", state["winner"] == 1)
    poker = ("text", "--game", "poker", "--players", "bot:expert, Ann", "--deck", deck)
    check("Expert at poker", last_state(*poker)["stakes"] == [4, 2])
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
    # It resumes on a hand of five-card draw, whose advice needs the worker.
    draw = ("--game", "draw", "--players", "Ann, Bo", "--deck", "Jh Ks")
    run(program, folder, "text", *draw, typed="s\nr\n")
    command = [program, "--resume", "--invite", "127.0.0.1:0", "--data-dir", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as app:
        try:
            check("it lets a phone connect", greets_a_phone(app.stdout.readline().split("/")[2]))
            shown = soon(lambda: windows(app.pid))
            # Long enough for the court cards and the advice.
            with suppress(subprocess.TimeoutExpired):
                app.wait(3)
            running = app.poll() is None
            workers = children(app.pid)
        finally:
            app.terminate()
        complaints = app.stderr.read()
    print(complaints, end="")
    faultless = "Traceback" not in complaints and not Path(folder, "errors.log").exists()
    check("the window opens and deals", bool(shown) and running and faultless)
    check("its worker runs", len(workers) == 1)
    check("and ends with it", soon(lambda: not is_running(workers[0])))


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
