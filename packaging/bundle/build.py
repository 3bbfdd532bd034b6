"""Make the bundle in dist/, an archive of it, and on Debian or Ubuntu a .deb.

`packaging/launch.py --build` runs this module.
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from bundle.contents import frozen_modules
from bundle.notices import NoticeError, gather_licences
from linux.elf import tidy_libraries
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from acey_qt import __version__
from acey_qt.assets import resource
from acey_qt.widgets.kit.painting import painting

ROOT = Path(__file__).resolve().parents[2]
BUILD, DIST = ROOT / "build", ROOT / "dist"
BUNDLE, ICONS = DIST / "acey-qt", BUILD / "icons"


def draw_icons() -> None:
    ICONS.mkdir(parents=True, exist_ok=True)
    sizes = {f"{size}.png": size for size in (32, 48, 64, 128, 256)}
    for name, size in (sizes | {"acey.ico": 256, "acey.icns": 1024}).items():
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with painting(image) as painter:
            QSvgRenderer(str(resource("icon.svg"))).render(painter)
        if not image.save(str(ICONS / name)):
            sys.exit(f"Qt could not write {name}.")


def make_bundle() -> None:
    spec = Path(__file__).with_name("acey-qt.spec")
    pyinstaller = [
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
    ]
    subprocess.run([*pyinstaller, spec], check=True, cwd=ROOT)
    try:
        gather_licences(BUNDLE, frozen_modules(BUNDLE))
    except NoticeError as error:
        sys.exit(str(error))


def make_packages() -> None:
    archive = DIST / f"acey-qt-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        # The licences go beside the app, because adding a file to it would break its signature.
        # tar keeps the app's symbolic links.
        subprocess.run(
            ["tar", "czf", f"{archive}.tar.gz", "-C", DIST, "Acey.app", "-C", BUNDLE, "licences"],
            check=True,
        )
    elif sys.platform == "win32":
        shutil.make_archive(str(archive), "zip", DIST, BUNDLE.name)
    else:
        tidy_libraries(BUNDLE)
        shutil.make_archive(str(archive), "gztar", DIST, BUNDLE.name)
        if shutil.which("dpkg-shlibdeps"):
            from linux.deb import build_deb  # Its dependencies are installed only on Linux.

            build_deb(BUNDLE, ICONS, BUILD / "deb", DIST)


if __name__ == "__main__":
    shutil.rmtree(DIST, ignore_errors=True)
    draw_icons()
    make_bundle()
    make_packages()
    for path in sorted(DIST.iterdir()):
        print(path.relative_to(ROOT))
