"""Check a built bundle from another folder: its size, a game of each kind, and its window.

The window is checked only on Linux, and needs a display and xdotool: run this under xvfb-run.
"""

import json
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

DIST = Path(__file__).resolve().parent.parent / "dist"
PROGRAM = DIST / "acey-qt" / ("acey-qt.exe" if sys.platform == "win32" else "acey-qt")
LARGEST_BUNDLE_MB, LARGEST_DEB_MB = 120, 35


def check(what: str, passed: bool) -> None:
    print("ok:" if passed else "FAILED:", what, flush=True)
    if not passed:
        sys.exit(1)


def run(folder: str, *arguments: str, typed: str = "") -> str:
    command = [PROGRAM, *arguments, "--data-dir", folder]
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, input=typed, cwd=folder, check=True, **options).stdout


def last_state(folder: str, *arguments: str, typed: str = "") -> dict:
    return json.loads(run(folder, *arguments, "--json", typed=typed).splitlines()[-1])


def check_terminal(folder: str) -> None:
    state = last_state(folder, "text", "--deck", "8h Qs Jd", typed="10\nquit\nquit\n")
    check("a game of In-Between", state["over"] and state["balances"] == [110, 100])
    deck = "As Ad 9c 5h 3d Ks 2d 8c 6h 4d"
    state = last_state(folder, "text", "--game", "draw", "--deck", deck, typed="s\nr\ns\ns\nr\ns\n")
    check("a hand of five-card draw", state["winner"] == 1)
    poker = ("text", "--game", "poker", "--players", "bot:expert, Ann", "--deck", deck)
    check("Expert at poker", last_state(folder, *poker)["stakes"] == [4, 2])
    check("simulate's workers", last_state(folder, "simulate", "--games", "150")["games"] == 150)
    check("a table for people", "A♠ K♠ Q♠ J♠" in run(folder, "odds", "As", "Ks", "Qs", "Js", "3d"))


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


def check_window(folder: str) -> None:
    # It resumes on a hand of five-card draw, whose advice needs the worker.
    run(folder, "text", "--game", "draw", "--players", "Ann, Bo", "--deck", "Jh Ks", typed="s\nr\n")
    command = [PROGRAM, "--resume", "--invite", "127.0.0.1:0", "--data-dir", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as app:
        try:
            check("it lets a phone connect", greets_a_phone(app.stdout.readline().split("/")[2]))
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(app.pid)]
            subprocess.run(search, check=True, timeout=30, stdout=subprocess.DEVNULL)
            # Long enough for the court cards and the advice.
            with suppress(subprocess.TimeoutExpired):
                app.wait(3)
            running = app.poll() is None
            workers = Path(f"/proc/{app.pid}/task/{app.pid}/children").read_text().split()
        finally:
            app.terminate()
        complaints = app.stderr.read()
    print(complaints, end="")
    faultless = "Traceback" not in complaints and not Path(folder, "errors.log").exists()
    check("the window opens and deals", running and faultless)
    check("its worker runs", len(workers) == 1)
    check("and ends with it", not Path("/proc", workers[0]).exists())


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
        check_terminal(scratch)
        if sys.platform == "linux":
            check_window(scratch)
            check_linux_packages()
