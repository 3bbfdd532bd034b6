"""Add to a bundle the licence notices for all that it holds, or fail if one is lacking."""

import platform
import re
import shutil
import sqlite3
import sys
import sysconfig
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from bundle.contents import binaries

ROOT = Path(__file__).resolve().parents[2]
NOTICES_FOLDER = ROOT / "packaging" / "licences"
# The notices in that folder describe these releases. docs/building.md says how to renew them.
DESCRIBED = {"Qt": "6.12", "ICU": "73"}

QT_PLUGINS = (
    "q(xcb|wayland|offscreen|windows|cocoa|xdgdesktopportal|modernwindowsstyle|macstyle)"
    "|(compose|ibus)platforminputcontextplugin|adwaita|bradient|xdg-shell"
)
# Each row has a pattern of file names, their component, and the notices that they need. A file
# may match several rows.
LIBRARIES = [
    (r"(lib)?Qt6?Core(\.so\.6|\.dll)?", "Qt", "Qt Qt-Core"),
    (r"(lib)?Qt6?Gui(\.so\.6|\.dll)?", "Qt", "Qt-Gui"),
    (r"(lib)?Qt6?Network(\.so\.6|\.dll)?", "Qt", "Qt-Network"),
    (r"(lib)?Qt6?DBus(\.so\.6|\.dll)?", "Qt", "Qt-DBus"),
    (r"(lib)?Qt6?(Svg|Widgets)(\.so\.6|\.dll)?", "Qt", ""),
    (rf"(lib)?({QT_PLUGINS})\.(so|dll|dylib)", "Qt", ""),
    (r"libQt6Core\.so\.6|QtCore", "Qt", "Qt-Unix"),
    (r"libQt6XcbQpa\.so\.6", "Qt", "Qt-X11"),
    (r"libQt6WaylandClient\.so\.6", "Qt", "Qt-Wayland"),
    (r"Qt6Gui\.dll|QtGui", "Qt", "Qt-FreeType"),
    (r"Qt6Core\.dll", "Qt", "Qt-Windows zlib"),
    (r"QtCore", "Qt", "Qt-macOS"),
    (r"libicu(data|i18n|uc)\.so\.\d+", "ICU", "ICU"),
    (r"(lib)?pyside6\.abi3\..*", "PySide6_Essentials", ""),
    (r"(lib)?shiboken6\.abi3\..*", "shiboken6", ""),
    (r"libpython3[.\d]*\.(so[.\d]*|dylib)|python3\d*\.dll|Python3?", "Python", ""),
    (r"acey[\w-]*(\.exe)?", "pyinstaller", ""),
    (r"acey[\w-]*\.exe", "pyinstaller", "zlib"),
    (r"(lib)?sqlite3[.\d]*\.(so[.\d]*|dll|dylib)", "SQLite", "SQLite"),
    (r"(lib)?ffi[-.\d]*\.(so[.\d]*|dll|dylib)", "libffi", "libffi"),
    (r"zlib1?\.dll|libz[.\d]*\.(so[.\d]*|dylib)", "zlib", "zlib"),
    (r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so\.\d+", "xcb-util", "xcb-util"),
    (r"(vcruntime|msvcp)140\w*\.dll", "Microsoft's runtime", "Microsoft"),
]
# These are the notices that a distribution needs besides its own licence file. A distribution with
# compiled code must be listed, to show that its source was searched for other people's code.
EMBEDDED = {
    "PySide6_Essentials": "Qt",
    "cffi": "libffi",
    "miniaudio": "",  # Its own file covers the C library and stb_vorbis.
    "msgspec": "msgspec-third-party",
    "pyinstaller": "",
    "rich": "rich-third-party",
    "shiboken6": "Qt Shiboken",
    "websockets": "",
}
# These compiled modules of Python may have a library built in for which there is no notice.
UNDESCRIBED = r"_(ssl|hashlib|bz2|lzma|zstd|decimal|uuid|tkinter|curses|g?dbm)|pyexpat|readline"
EXTENSION = r"(\w+)(\.(abi3|cpython-[\w-]+)\.so|(\.[\w-]+)?\.pyd)"


class NoticeError(Exception):
    """The bundle holds something that no notice covers."""


@dataclass
class Component:
    """One piece of other people's software: the names of its notices, and its compiled files."""

    notices: set[str] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)


def gather_licences(bundle: Path, modules: Iterable[str]) -> None:
    """Write the bundle's licences/ folder, for its binaries and these Python modules."""
    folder = bundle / "licences"
    components = _components(bundle, modules)
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "Acey.txt")
    entries = [(NOTICES_FOLDER / "README.txt").read_text("utf-8")]
    for name in sorted(components, key=str.lower):
        component = components[name]
        version, own_licence = _describe(name, component)
        if name in DESCRIBED and not f"{version}.".startswith(f"{DESCRIBED[name]}."):
            problem = f"The bundle has {name} {version}, but the notices describe {DESCRIBED[name]}"
            raise NoticeError(f"{problem}. See docs/building.md.")
        texts = {f"{name}.txt": own_licence} if own_licence else {}
        texts |= _notice_texts(f"{notice}.txt" for notice in sorted(component.notices))
        if not texts:
            raise NoticeError(f"{name} has no licence file to bundle.")
        for file, text in texts.items():
            (folder / file).write_text(text, "utf-8")
        entries.append(_readme_entry(f"{name} {version}".strip(), texts, component.files))
    (folder / "README.txt").write_text("\n".join(entries), "utf-8")


def _components(bundle: Path, modules: Iterable[str]) -> dict[str, Component]:
    owners = {package: names[0] for package, names in packages_distributions().items()}
    owners |= dict.fromkeys(sys.stdlib_module_names, "Python") | {"_pyi_rth_utils": "pyinstaller"}
    components: dict[str, Component] = {}
    uncovered = []
    for path in binaries(bundle):
        rows = _covering_rows(path, owners)
        if not rows:
            uncovered.append(path.relative_to(bundle).as_posix())
        for name, notices in rows:
            components.setdefault(name, Component()).notices.update(notices.split())
        for name in dict(rows):
            components[name].files.append(path)
    for package in sorted({module.partition(".")[0] for module in modules} - {"acey_qt"}):
        if package in owners:
            components.setdefault(owners[package], Component())
        elif not package.startswith("_sysconfigdata"):  # This is Python's own module.
            uncovered.append(f"the module {package}")
    if uncovered:
        advice = "In packaging/bundle/, leave each out in acey-qt.spec or add it to notices.py."
        raise NoticeError("\n  ".join(["No notice covers:", *uncovered]) + f"\n{advice}")
    for name, component in components.items():
        component.notices.update((EMBEDDED | {"Python": _python_notices()}).get(name, "").split())
    return components


def _covering_rows(path: Path, owners: dict[str, str]) -> list[tuple[str, str]]:
    """Return the component and notices of each row that covers a binary, if any does."""
    extension = re.fullmatch(EXTENSION, path.name)
    if path.name.startswith("libpython") and "_ssl" in sys.builtin_module_names:
        return []  # A self-contained Python, such as uv's, has OpenSSL and more inside it.
    if not extension:
        return [row[1:] for row in LIBRARIES if re.fullmatch(row[0], path.name, re.IGNORECASE)]
    top, *below = path.parts[path.parts.index("_internal") + 1 :]
    owner = "Python" if "lib-dynload" in below else owners.get(top if below else extension[1])
    if owner == "Python":
        return [] if re.fullmatch(UNDESCRIBED, extension[1]) else [(owner, "")]
    return [(owner, "")] if owner in EMBEDDED else []


def _python_notices() -> str:
    notices = "Python-third-party"
    if sys.version_info >= (3, 12):
        notices += " Python-newer-third-party"
    return notices + {"win32": " zlib", "darwin": " SQLite"}.get(sys.platform, "")


def _describe(name: str, component: Component) -> tuple[str, str]:
    """Return a component's version and its own licence text. Either may be empty."""
    match name:
        case "Qt":
            return _find(rb"Qt (\d+\.\d+\.\d+) \(", component.files), ""
        case "ICU":
            major = component.files[0].suffix[1:]
            return _find(rb"\0(%b\.\d+)\0" % major.encode(), component.files[::-1]) or major, ""
        case "SQLite":
            return sqlite3.sqlite_version, ""
        case "libffi" | "zlib" | "xcb-util" | "Microsoft's runtime":
            return "", ""
        case "Python":
            homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
            licence = next(file for home in homes for file in home.glob("LICENSE*.txt"))
            return platform.python_version(), licence.read_text("utf-8")
    installed = distribution(name)
    files = [file for file in installed.files or () if file.name.startswith(("LICEN", "COPYING"))]
    return installed.version, "\n\n".join(file.read_text("utf-8") for file in files)


def _find(pattern: bytes, files: list[Path]) -> str:
    matches = (re.search(pattern, file.read_bytes()) for file in files)
    return next((found[1].decode() for found in matches if found), "")


def _notice_texts(names: Iterable[str]) -> dict[str, str]:
    """Return these notices by file name, with the shared licence texts that they refer to."""
    texts = {name: (NOTICES_FOLDER / name).read_text("utf-8") for name in names}
    words = " ".join(texts.values())
    shared = (file for file in sorted(NOTICES_FOLDER.glob("shared/*")) if f" {file.name}" in words)
    return texts | {file.name: file.read_text("utf-8") for file in shared}


def _readme_entry(title: str, notices: Iterable[str], files: list[Path]) -> str:
    lines = [title]
    for label, names in (("Notices", notices), ("Files", sorted({file.name for file in files}))):
        if names:
            line = f"{label}: {', '.join(names)}"
            lines += textwrap.wrap(
                line, 80, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
            )
    return "\n".join(lines) + "\n"
