#!/usr/bin/env python3
"""Run Acey from a checkout, making its virtual environment first. Needs only Python.

python3 packaging/launch.py [ARGS]           play; ARGS go to acey-qt
python3 packaging/launch.py --test [ARGS]    run the tests; ARGS go to pytest
python3 packaging/launch.py --test-browsers  run the tests that drive a browser, which are slow
python3 packaging/launch.py --check          run the linters and the type checkers
python3 packaging/launch.py --build          make the bundle and the packages in dist/
python3 packaging/launch.py --bench [NAMES]  run the benchmarks
"""

import ctypes
import hashlib
import importlib.util
import json
import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BIN = "Scripts" if os.name == "nt" else "bin"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"

# Qt's wheels leave out these system libraries. The terminal needs CORE, offscreen widgets need
# WIDGETS, and a real window needs WINDOW.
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
BROWSER_DRIVER = ["libatomic.so.1"]  # Playwright's copy of Node.js needs this.
TESTS = [*WIDGETS, *BROWSER_DRIVER]
# Each extra of pyproject.toml needs these programs, which are listed with their Debian packages.
TOOLS = {
    "bundle,deb": {"strip": "binutils", "patchelf": "patchelf", "dpkg-shlibdeps": "dpkg-dev"},
    "test": {"chromium": "chromium", "zbarimg": "zbar-tools"},
    "check": {"npx": "npm"},
}
# The tests skip these browsers where they are missing, so only CI installs them.
CI_TEST_TOOLS = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "firefox-esr": "firefox-esr",
}
PHONE_SCRIPTS = sorted(map(str, (ROOT / "resources" / "phone").glob("*.js")))
PYTEST = ["python", "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
NPX = [shutil.which("npx") or "npx", "--yes"]

# Each task has an extra to install, the libraries that it needs, and its commands.
# A program without an absolute path is taken from the virtual environment.
TASKS = {
    "--test": ("test", TESTS, [[*PYTEST, "-m", "not browser"]]),
    "--test-browsers": ("test", TESTS, [[*PYTEST, "-m", "browser"]]),
    "--bench": ("test", [*WINDOW, *BROWSER_DRIVER], [["python", "-m", "tests.benchmarks"]]),
    "--build": ("bundle,deb", WINDOW, [["python", "-m", "bundle.build"]]),
    "--check": (
        "check",
        [],
        [
            ["python", "-m", "ruff", "check"],
            ["python", "-m", "ruff", "format", "--check"],
            ["python", "-m", "mypy"],
            ["lint-imports"],
            [*NPX, "@biomejs/biome@2.6.11", "lint", "--error-on-warnings", *PHONE_SCRIPTS],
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
                *PHONE_SCRIPTS,
            ],
            [
                *NPX,
                *("--package", "typescript@5.9.3", "--package", "acorn@8.19.2"),
                *("--package", "@mdn/browser-compat-data@8.1.9"),
                *("node", "packaging/check_browsers.cjs"),
            ],
        ],
    ),
}
NO_WINDOW = {"text", "odds", "simulate", "--version", "--help", "-h"}

# This prints a Python's version, the kind of compiled module it loads, and its packages' folder.
DESCRIBE_PYTHON = """
import importlib.machinery, json, sys, sysconfig
print(json.dumps({
    "version": list(sys.version_info[:2]),
    "extensions": importlib.machinery.EXTENSION_SUFFIXES,
    "folder": sysconfig.get_path("purelib"),
}))
"""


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
    """Offer to install the missing libraries and tools, on Debian and Ubuntu only."""
    if not shutil.which("apt-get"):
        return
    package_for = runpy.run_path(str(ROOT / "acey_qt/app/shell/libraries.py"))["package_for"]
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
        agreed = root or "CI" in os.environ  # A container or a build machine has nobody to ask.
    if agreed:
        subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        run_or_exit(install, "The system packages could not be installed; apt says why above.")


class Environment:
    """A virtual environment, and the record of what was installed into it and for which Python."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._record_file = folder / "installed.json"
        self.record = self._read_record()

    def program(self, name: str) -> str:
        return str(self.folder / BIN / name)

    def install(self, extra: str) -> None:
        """Install Acey with an extra, unless it is there and the dependencies have not changed."""
        recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
        digest = hashlib.sha256(recipe).hexdigest()
        extras = self.record["extras"] if self.record and self.record["recipe"] == digest else []
        if extra in extras:
            return
        say(f"Installing into {self.folder}. This is needed only once.")
        if not self.record:
            self._make()
        pip = [self._python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        project = f".[{extra}]" if extra else "."
        run_or_exit([*pip, "-c", str(CONSTRAINTS), "-e", project], "pip failed; it says why above.")
        python = self._describe_python()
        # A .dist-info folder is named after a version, which a developer may change on purpose.
        packages = [p.name for p in Path(python["folder"]).iterdir() if p.suffix != ".dist-info"]
        self.record = {
            "python": python,
            "packages": [name for name in packages if name != "__pycache__"],
            "recipe": digest,
            "extras": [*extras, extra],
        }
        self._record_file.write_text(json.dumps(self.record))

    @property
    def _python(self) -> str:
        return str(self.folder / BIN / "python")

    def _describe_python(self) -> dict:
        command = [self._python, "-I", "-c", DESCRIBE_PYTHON]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return json.loads(done.stdout)

    def _read_record(self) -> dict:
        """Return the record, or {} if the environment is missing, half-made, moved or changed."""
        try:
            record = json.loads(self._record_file.read_text())
            python = self._describe_python()
            present = {path.name for path in Path(python["folder"]).iterdir()}
        except (OSError, ValueError, subprocess.CalledProcessError):
            return {}
        return record if python == record["python"] and present >= {*record["packages"]} else {}

    def _make(self) -> None:
        # Windows cannot delete a running program, so the folder would be left half empty.
        if os.name == "nt" and Path(sys.prefix).resolve() == self.folder.resolve():
            sys.exit(f"{self.folder} must be made again. Run this with a Python from outside it.")
        try:
            venv.create(self.folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            sys.exit(f"The virtual environment could not be made: {error}")


def choose_environment() -> Environment:
    """Return `.venv`, or a second environment if `.venv` works for another version of Python."""
    usual = Environment(ROOT / ".venv")
    major, minor = sys.version_info[:2]
    if usual.record and usual.record["python"]["version"] != [major, minor]:
        return Environment(ROOT / f".venv-{major}.{minor}")
    return usual


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this script may meet any Python)
        sys.exit(f"Acey needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments and arguments[0] in TASKS:
        extra, libraries, commands = TASKS[arguments[0]]
        more = CI_TEST_TOOLS if arguments[0] == "--test-browsers" and os.environ.get("CI") else {}
        offer_packages(libraries, {**TOOLS[extra], **more}, bundling=arguments[0] == "--build")
        environment = choose_environment()
        environment.install(extra)
        lines = [[environment.program(name), *rest, *arguments[1:]] for name, *rest in commands]
        folder = ROOT / "packaging" if arguments[0] == "--build" else ROOT
        statuses = [subprocess.run(line, cwd=folder).returncode for line in lines]
        return 1 if any(statuses) else 0

    offer_packages(CORE if NO_WINDOW.intersection(arguments) else WINDOW, {})
    environment = choose_environment()
    environment.install("")
    command = [environment.program("python"), "-m", "acey_qt", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # Signals then go straight to the game.
    return subprocess.run(command).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
