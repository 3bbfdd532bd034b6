"""Make the bundle in dist/, an archive of it, and on Debian or Ubuntu a .deb."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from contents import frozen_modules
from elf import tidy_libraries
from notices import NoticeError, gather_licences
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from acey_qt import __version__
from acey_qt.assets import resource
from acey_qt.widgets.kit.painting import painting

ROOT = Path(__file__).resolve().parent.parent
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


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    draw_icons()
    spec = ROOT / "packaging" / "acey-qt.spec"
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

    archive = DIST / f"acey-qt-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        # Beside the app, whose signature an added file would break; tar keeps its links.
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
            from deb import build_deb  # Only Linux has what this imports.

            build_deb(BUNDLE, ICONS, BUILD / "deb", DIST)
    for made in sorted(DIST.iterdir()):
        print(made.relative_to(ROOT))


if __name__ == "__main__":
    main()
