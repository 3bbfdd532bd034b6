"""Put the licence of everything in the bundle beside it."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(__file__).resolve().parent
# PyInstaller for its launcher, and cffi for its backend. Qt's wheels carry no licence texts.
DISTRIBUTIONS = ("msgspec", "rich", "segno", "websockets", "miniaudio", "cffi", "pyinstaller")


def gather_licences(bundle: Path) -> None:
    folder = Path(shutil.copytree(HERE / "licences", bundle / "licences"))
    shutil.copy(HERE.parent / "LICENSE", folder / "Acey.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists())
    shutil.copy(python, folder / "Python.txt")
    for name in DISTRIBUTIONS:
        files = [f for f in distribution(name).files if f.name.startswith(("LICENSE", "COPYING"))]
        if not files:
            sys.exit(f"{name} has no licence file to bundle.")
        text = "\n\n".join(file.read_text("utf-8") for file in files)
        (folder / f"{name}.txt").write_text(text, "utf-8")
    if shutil.which("dpkg-query"):
        for library in (bundle / "_internal").glob("lib*.so.*"):
            if not library.is_symlink() and (package := _owner(library.name)):
                shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def _owner(library: str) -> str:
    """The Debian package that a carried system library came from."""
    query = ["dpkg-query", "--search", f"/usr/lib/*-linux-*/{library}"]
    return subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
