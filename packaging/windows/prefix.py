"""A Wine prefix (a folder that acts as a Windows system) with Python and Acey's dependencies."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from windows import stand_ins

ROOT = Path(__file__).resolve().parents[2]
HOME = ROOT / "build" / "wine"
PREFIX, ICU, PYTHON = HOME / "prefix", HOME / "icu", HOME / "python"
WINDOWS = PREFIX / "drive_c" / "windows"
PACKAGES = PYTHON / "Lib" / "site-packages"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
FONTS = Path("/usr/share/fonts/truetype/dejavu")
# pip decides which of these are needed by the system that it runs on, not by --platform.
ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]

OVERRIDES = [
    stand_ins.OVERRIDE,
    "ucrtbase=n,b",  # Prefer Microsoft's C runtime, which comes with Python, to Wine's.
    "mountmgr.sys=",  # Asking it for the drive slows every `stat`.
    "mscoree,mshtml=",  # Wine would offer to download .NET and a browser.
    "winemenubuilder.exe=",  # Wine would add Acey to the real desktop's menu.
    "winedbg.exe=",  # Wine would wait for a click after a crash.
]
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": ";".join(OVERRIDES),
    "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
    "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding.
}
# Compiling at every start would take seconds. Linux's Python would take this path as relative.
_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"Z:{HOME / 'bytecode'}"}


def python(*arguments: str, folder: str = ".") -> int:
    """Run Python for Windows in a folder of the checkout, and return its exit status."""
    # Under Wine, Python cannot start with a Linux file as a standard stream. Pipes work.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["wine", PYTHON / "python.exe", *arguments]
    with subprocess.Popen(
        command, cwd=ROOT / folder, env=os.environ | _BYTECODE, **pipes
    ) as process:
        process.stdin.close()
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


def remove_acey() -> None:
    """Remove whatever a failed smoke test has left installed."""
    entry = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\acey-qt"
    subprocess.run(["wine", "reg", "delete", entry, "/f"], capture_output=True)
    for user in PREFIX.glob("drive_c/users/*"):
        for folder in ("Programs/Acey", "acey-qt"):
            shutil.rmtree(user / "AppData" / "Local" / folder, ignore_errors=True)
        for shortcut in user.glob("AppData/Roaming/**/Acey.lnk"):
            shortcut.unlink()


def set_up() -> None:
    """Make the prefix, unless it exists and neither its recipe nor the checkout's path is new."""
    requirements = _requirements()
    recipe = [Path(__file__), Path(stand_ins.__file__), CONSTRAINTS]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, recipe)))
    digest.update(repr((ROOT, requirements)).encode())
    stamp = HOME / "ready"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    _from_conda_forge(PYTHON, "python=3.11")  # 3.12 does not run under Wine 8.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Wine would confuse it with Lib.
    _from_conda_forge(ICU, "icu")  # It is kept apart, where PyInstaller cannot find it.
    _install_wheels(requirements)
    _make_prefix()
    stamp.write_text(digest.hexdigest())


def _requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["test"], *extras["bundle"], *ONLY_ON_WINDOWS]


def _from_conda_forge(folder: Path, package: str) -> None:
    create = ["micromamba", "create", "--yes", "--always-copy", "--prefix", folder]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *source, package], check=True, stdout=subprocess.DEVNULL)


def _install_wheels(requirements: list[str]) -> None:
    venv.create(HOME / "pip", with_pip=True)  # Debian's Python has no pip of its own.
    pip = [HOME / "pip" / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    options = ["--no-compile", "--target", PACKAGES, "--constraint", CONSTRAINTS]
    subprocess.run([*pip, *target, *options, *requirements], check=True)
    (PACKAGES / "acey.pth").write_text(f"Z:{ROOT}\n", "utf-8")


def _make_prefix() -> None:
    for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
        subprocess.run(["wine", *command], check=True)
    subprocess.run(["wineserver", "--wait"], check=True)
    # Wine links Desktop, Documents and similar folders to the real ones.
    for link in filter(Path.is_symlink, PREFIX.glob("drive_c/users/*/*")):
        link.unlink()
        link.mkdir()
    for font in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):  # Wine's fontconfig brings these.
        shutil.copy(FONTS / font, WINDOWS / "Fonts")
    stand_ins.add_stand_ins(WINDOWS / "system32", PACKAGES / "PySide6", ICU / "Library" / "bin")
