# PyInstaller's recipe, for all three systems. packaging/bundle/build.py draws the icons and runs it.
# One folder, because a one-file bundle unpacks itself at every start.
import re
import sys
from pathlib import Path

from acey_qt import __version__
from acey_qt.app.shell.run import APP_ID
from acey_qt.i18n.catalogues import LANGUAGES

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "build" / "icons"
LINUX = sys.platform == "linux"

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),  # Phones use plain HTTP, and these would bring OpenSSL.
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd"),  # Nothing is compressed.
    *("readline", "curses", "_curses"),  # The terminal game reads plain lines.
    *("_decimal", "pyexpat", "_uuid", "pydoc", "unittest"),  # Only ever imported as options.
    *("pygments", "markdown_it"),  # rich needs them for code and Markdown, which are not shown.
    *("setuptools", "pycparser", "cffi"),  # miniaudio comes compiled, and needs only the backend.
    *("trio", "websockets.trio", "werkzeug", "python_socks"),  # Options of websockets.
    *("numpy", "PIL"),  # Only the tests and the training have these.
    "PySide6.QtDBus",  # Qt uses its own library for screen readers, not these bindings.
]
UNUSED_FILES = [
    r"platformthemes/libqgtk",  # It would bring all of GTK, and the window has its own style.
    r"platforms/(lib)?q(eglfs|linuxfb|vnc|minimal|vkkhr|direct2d)|Qt6EglF[Ss]|egldevice",  # Not desktops.
    r"plugins/generic/",  # Raw input devices, which only those platforms read.
    r"glintegrations|graphics-integration|Qt6OpenGL|opengl32sw",  # All drawing is by QPainter.
    r"plugins/(imageformats|iconengines)/",  # PNG is built in, and QtSvg is called directly.
    r"plugins/(tls|networkinformation)/|lib(ssl|crypto)",  # QtNetwork only lists addresses.
    r"shell-integration/lib(?!xdg-shell)|WlShell",  # Every Wayland desktop speaks xdg-shell.
    r"api-ms-win-|ucrtbase",  # Part of Windows since version 10, which is the oldest that Qt runs on.
    r"virtualkeyboard|Qt6(Qml|Quick)",  # The on-screen keyboard would bring Qt Quick.
    rf"(Qt|PySide6)/translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)",  # Acey has no others.
]
# Any other system library is the desktop's own, and must match its drivers and settings. These
# are small, and often missing or of another version.
CARRIED = r"lib(python|sqlite3|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))"


def wanted(entry):
    name, source, _ = entry
    if any(re.search(pattern, Path(name).as_posix()) for pattern in UNUSED_FILES):
        return False
    from_system = LINUX and re.match(r"(/usr)?/lib(64)?/(?!python)", source)
    return not from_system or re.match(CARRIED, name)


found = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "acey_qt/_resources")],
    runtime_hooks=[str(ROOT / "packaging" / "before_qt.py")],
    hiddenimports=["_cffi_backend"],
    excludes=UNUSED_MODULES,
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="acey-qt",
    console=False,
    icon=str(ICONS / "acey.ico") if sys.platform == "win32" else None,
)
folder = COLLECT(program, [*filter(wanted, found.binaries + found.datas)], name="acey-qt")
if sys.platform == "darwin":
    BUNDLE(folder, name="Acey.app", icon=str(ICONS / "acey.icns"), bundle_identifier=APP_ID.replace("_", "-"), version=__version__)
