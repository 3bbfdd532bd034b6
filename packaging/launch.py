#!/usr/bin/env python3
"""Run Acey from a checkout, making its virtual environment first. Needs only Python.

python3 packaging/launch.py [ARGS]           play; ARGS go to acey-qt
python3 packaging/launch.py --test [ARGS]    run the tests; ARGS go to pytest
python3 packaging/launch.py --check          run ruff, mypy, import-linter, Biome and tsc
python3 packaging/launch.py --build          make the bundle and the packages in dist/
python3 packaging/launch.py --bench [NAMES]  run the benchmarks
"""

import ctypes
import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"

# The system libraries that Qt's wheels leave out: for the terminal, for widgets, for a window.
CORE = ["libglib-2.0.so.0"]
WIDGETS = [
    *CORE,
    "libEGL.so.1",
    "libGL.so.1",
    "libfontconfig.so.1",
    "libdbus-1.so.3",
    "libxkbcommon.so.0",
    *("libgssapi_krb5.so.2", "libbrotlidec.so.1"),  # QtNetwork lists the addresses for phones.
]
WINDOW = [
    *WIDGETS,
    *("libX11-xcb.so.1", "libxkbcommon-x11.so.0", "libxcb-cursor.so.0", "libxcb-icccm.so.4"),
    *("libxcb-keysyms.so.1", "libxcb-randr.so.0", "libxcb-shape.so.0", "libxcb-sync.so.1"),
    *("libxcb-xfixes.so.0", "libwayland-cursor.so.0"),
]
BROWSER_DRIVER = ["libatomic.so.1"]  # Playwright's own Node.js
TESTS = [*WIDGETS, *BROWSER_DRIVER]
# By extra: the programs that it needs, and their packages.
TOOLS = {
    "bundle,deb": {"strip": "binutils", "patchelf": "patchelf", "dpkg-shlibdeps": "dpkg-dev"},
    "test": {"chromium": "chromium", "zbarimg": "zbar-tools"},
    "check": {"npx": "npm"},
}
SCRIPT = "resources/phone/phone.js"
NPX = [shutil.which("npx") or "npx", "--yes"]

# For each task: the extra to install, the libraries it needs, and its commands.
TASKS = {
    "--test": ("test", TESTS, [[PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]]),
    "--bench": ("test", [*WINDOW, *BROWSER_DRIVER], [[PYTHON, "-m", "tests.benchmarks"]]),
    "--build": ("bundle,deb", WINDOW, [[PYTHON, "packaging/build.py"]]),
    "--check": (
        "check",
        [],
        [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(BIN / "lint-imports")],
            [*NPX, "@biomejs/biome@2.6.11", "lint", "--error-on-warnings", SCRIPT],
            [
                *NPX,
                "--package",
                "typescript@5.9.3",
                "tsc",
                "--noEmit",
                "--allowJs",
                "--checkJs",
                "--strict",
                "--target",
                "es2022",
                "--module",
                "es2022",
                "--moduleDetection",
                "force",
                SCRIPT,
            ],
        ],
    ),
}
NO_WINDOW = {"text", "odds", "simulate", "--version", "--help", "-h"}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # Standard output may be a game's JSON.


def run_or_exit(command: list, failure: str) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT).returncode:
        sys.exit(failure)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def offer_packages(libraries: list, tools: dict, *, bundling: bool = False) -> None:
    """On Debian and Ubuntu. Elsewhere the program itself names what is missing."""
    if not shutil.which("apt-get"):
        return
    package_for = runpy.run_path(str(ROOT / "acey_qt" / "app" / "libraries.py"))["package_for"]
    missing = [package_for(library) for library in libraries if not loads(library)]
    missing += [package for tool, package in tools.items() if not shutil.which(tool)]
    python = f"python3.{sys.version_info.minor}"
    if not importlib.util.find_spec("ensurepip"):
        missing.append(f"{python}-venv")
    # Debian's own Python runs without its shared library, but a bundle cannot.
    if bundling and sys.base_prefix == "/usr" and not loads(f"lib{python}.so.1.0"):
        missing.append(f"lib{python}")
    if not missing:
        return

    root = os.geteuid() == 0
    apt = ["apt-get"] if root else ["sudo", "apt-get"]
    install = [*apt, "install", "-y", "--no-install-recommends", *missing]
    say("Acey needs some system packages:\n  " + " ".join(install))
    if sys.stdin.isatty():
        say("Install them now? [Y/n]")
        agreed = sys.stdin.readline().lower() in ("\n", "y\n", "yes\n")
    else:
        agreed = root or "CI" in os.environ  # A container or a build machine, with nobody to ask.
    if agreed:
        subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        run_or_exit(install, "The system packages could not be installed; apt says why above.")


def install(extra: str) -> None:
    """Once, and again only when the dependencies have changed or the checkout has moved."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp, digest = VENV / f"installed-{extra or 'play'}", hashlib.sha256(recipe).hexdigest()
    usable = shutil.which("pip", path=str(BIN)) and shutil.which("python", path=str(BIN))
    if usable and stamp.exists() and stamp.read_text() == digest:
        return
    say(f"Installing into {VENV}. This is needed only once.")
    if not usable:
        command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        run_or_exit(command, "The virtual environment could not be made.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{extra}]" if extra else "."
    run_or_exit([*pip, "-c", str(CONSTRAINTS), "-e", project], "pip failed; it says why above.")
    stamp.write_text(digest)


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this script may meet any Python)
        sys.exit(f"Acey needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments and arguments[0] in TASKS:
        extra, libraries, commands = TASKS[arguments[0]]
        offer_packages(libraries, TOOLS[extra], bundling=arguments[0] == "--build")
        install(extra)
        return max(
            subprocess.run(command + arguments[1:], cwd=ROOT).returncode != 0
            for command in commands
        )

    offer_packages(CORE if NO_WINDOW.intersection(arguments) else WINDOW, {})
    install("")
    command = [PYTHON, "-m", "acey_qt", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # Signals then go straight to the game.
    return subprocess.run(command).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
