"""Make the installer from the Windows bundle in dist/. Needs NSIS, on Windows or on Linux."""

import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION = runpy.run_path(str(ROOT / "acey_qt" / "version.py"))["__version__"]
BUNDLE = ROOT / "dist" / "acey-qt"
INSTALLER = ROOT / "dist" / f"acey-qt-{VERSION}-windows-setup.exe"
# The smoke test upgrades from this installer, which has the same script but only two files.
OLDER_INSTALLER = ROOT / "build" / "older-setup.exe"
OLDER_FILES = ("acey-qt.exe", "_internal/dropped/since.dll")


def build_installers() -> None:
    if not (BUNDLE / "acey-qt.exe").exists():
        sys.exit("There is no Windows bundle in dist/. Build that first.")
    _compile(BUNDLE, VERSION, INSTALLER)
    with tempfile.TemporaryDirectory() as older:
        for name in OLDER_FILES:
            Path(older, name).parent.mkdir(parents=True, exist_ok=True)
            Path(older, name).write_text("older")
        _compile(Path(older), "0", OLDER_INSTALLER)
    print(INSTALLER.relative_to(ROOT), flush=True)


def _compile(bundle: Path, version: str, output: Path) -> None:
    makensis = shutil.which("makensis") or shutil.which("C:/Program Files (x86)/NSIS/makensis.exe")
    if not makensis:
        sys.exit("The installer needs NSIS, and its makensis was not found.")
    contents = ROOT / "build" / "contents.nsh"
    contents.write_text(_contents(bundle), "utf-8")
    icon = ROOT / "build" / "icons" / "acey.ico"
    given = {"VERSION": version, "BUNDLE": bundle, "ICON": icon, "OUTPUT": output}
    defines = [f"-D{name}={value}" for name, value in (given | {"CONTENTS": contents}).items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run([makensis, *options, *defines, HERE / "installer.nsi"], check=True)


def _contents(bundle: Path) -> str:
    """Return the NSIS macros that list the bundle's files and folders."""
    paths = sorted(bundle.rglob("*"))
    files = [path for path in paths if path.is_file()]
    folders = [path for path in reversed(paths) if path.is_dir()]  # Children come first.
    lines = [f"!define KILOBYTES {sum(file.stat().st_size for file in files) // 1024}"]
    for macro, listed in (("EachFile", files), ("EachFolder", folders)):
        names = (PureWindowsPath(path.relative_to(bundle)) for path in listed)
        calls = (f'!insertmacro ${{do}} "{name}"' for name in names)
        lines += [f"!macro {macro} do", *calls, "!macroend"]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    build_installers()
