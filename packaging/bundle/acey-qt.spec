# This is PyInstaller's recipe for all three systems. build.py draws the icons and then runs it.
# The bundle is a folder, because a one-file bundle unpacks itself at every start.
import re
import sys
from pathlib import Path

from acey_qt import __version__
from acey_qt.app.shell.run import APP_ID
from acey_qt.i18n.catalogues import LANGUAGES

ROOT = Path(SPECPATH).parents[1]
ICONS = ROOT / "build" / "icons"
LINUX = sys.platform == "linux"

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),  # Phones use plain HTTP, and these would bring OpenSSL.
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd"),  # Nothing is compressed.
    *("readline", "curses", "_curses"),  # The terminal game reads plain lines.
    *("_decimal", "pyexpat", "_uuid", "pydoc", "unittest"),  # These are only ever optional imports.
    *("pygments", "markdown_it"),  # rich needs them for code and Markdown, which are not shown.
    *("setuptools", "pycparser", "cffi"),  # miniaudio comes compiled, and needs only the backend.
    *("trio", "websockets.trio", "werkzeug", "python_socks"),  # websockets imports these optionally.
    *("numpy", "PIL"),  # Only the tests and the training have these.
    "PySide6.QtDBus",  # Qt uses its own library for screen readers, not these bindings.
]
UNUSED_FILES = [
    r"platformthemes/libqgtk",  # It would bring all of GTK, and the window has its own style.
    r"platforms/(lib)?q(eglfs|linuxfb|vnc|minimal|vkkhr|direct2d)|Qt6EglF[Ss]|egldevice",  # These platforms are not desktops.
    r"plugins/generic/",  # Only the platforms above read raw input devices.
    r"glintegrations|graphics-integration|Qt6OpenGL|opengl32sw",  # All drawing is by QPainter.
    r"plugins/(imageformats|iconengines)/",  # PNG is built in, and QtSvg is called directly.
    r"plugins/(tls|networkinformation)/|lib(ssl|crypto)",  # QtNetwork only lists addresses.
    r"shell-integration/lib(?!xdg-shell)|WlShell",  # Every Wayland desktop speaks xdg-shell.
    r"api-ms-win-|ucrtbase",  # These are part of Windows 10, the oldest that Qt runs on.
    r"virtualkeyboard|Qt6(Qml|Quick)",  # The on-screen keyboard would bring Qt Quick.
    rf"(Qt|PySide6)/translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)",  # Acey has no other languages.
]
# The bundle carries these system libraries, which are small and often missing or of another
# version. Any other must be the desktop's own, to match its drivers and settings.
CARRIED = r"lib(python|sqlite3|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))"


def is_wanted(entry):
    name, source, _ = entry
    if any(re.search(pattern, Path(name).as_posix()) for pattern in UNUSED_FILES):
        return False
    from_system = LINUX and re.match(r"(/usr)?/lib(64)?/(?!python)", source)
    return not from_system or re.match(CARRIED, name)


analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "acey_qt/_resources")],
    runtime_hooks=[str(Path(SPECPATH, "before_qt.py"))],
    hiddenimports=["_cffi_backend"],
    excludes=UNUSED_MODULES,
)
# before_qt.py calls the `freeze_support` that PyInstaller's hook installs, so that hook runs first.
scripts = sorted(analysis.scripts, key=lambda script: script[0] != "pyi_rth_multiprocessing")
program = EXE(
    PYZ(analysis.pure),
    scripts,
    exclude_binaries=True,
    name="acey-qt",
    console=False,
    icon=str(ICONS / "acey.ico") if sys.platform == "win32" else None,
)
folder = COLLECT(program, [*filter(is_wanted, analysis.binaries + analysis.datas)], name="acey-qt")
if sys.platform == "darwin":
    BUNDLE(folder, name="Acey.app", icon=str(ICONS / "acey.icns"), bundle_identifier=APP_ID.replace("_", "-"), version=__version__)
