"""Wrap the bundle as a Debian package."""

import shutil
import subprocess
import time
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

from acey_qt import __version__
from acey_qt.app.run import APP_ID
from acey_qt.assets import resource
from acey_qt.catalogues import LANGUAGES, tongue_for
from acey_qt.language import tr
from acey_qt.tongue import speaking

TEMPLATES = Path(__file__).resolve().parent / "linux"


def build_deb(bundle: Path, icons: Path, work: Path, dist: Path) -> None:
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian" / "acey-qt"  # where dpkg-shlibdeps expects a package's own libraries
    home, share = root / "usr/lib/acey-qt", root / "usr/share"
    shutil.copytree(bundle, home, symlinks=True)
    _place(root / "usr/bin/acey-qt").symlink_to("../lib/acey-qt/acey-qt")
    for icon in icons.glob("*.png"):
        shutil.copy(
            icon, _place(share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{APP_ID}.png")
        )
    shutil.copy(resource("icon.svg"), _place(share / f"icons/hicolor/scalable/apps/{APP_ID}.svg"))
    notes = [(home / "licences" / name).read_text("utf-8") for name in ("Acey.txt", "README.txt")]
    _place(share / "doc/acey-qt/copyright").write_text("\n".join(notes), "utf-8")
    (share / "doc/acey-qt/licences").symlink_to("../../../lib/acey-qt/licences")

    control = _place(root / "DEBIAN/control")
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    facts = {
        "app_id": APP_ID,
        "version": __version__,
        "date": time.strftime("%Y-%m-%d"),
        "architecture": _output(["dpkg", "--print-architecture"], work),
        "kilobytes": sum(path.stat().st_size for path in files) // 1024,
        "libraries": _library_dependencies(work, files),
        **_listings(),
    }
    for template, target in (
        ("control", control),
        ("desktop-entry", share / f"applications/{APP_ID}.desktop"),
        ("metainfo.xml", share / f"metainfo/{APP_ID}.metainfo.xml"),
    ):
        text = Template((TEMPLATES / template).read_text("utf-8")).substitute(facts)
        _place(target).write_text(text, "utf-8")
    _output(["chmod", "-R", "u=rwX,go=rX", root], work)
    _output(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, dist], work)


def _listings() -> dict[str, str]:
    """What menus and software centres say of Acey, in each language."""
    entry, summaries, paragraphs = [], [], []
    for code in LANGUAGES:
        with speaking(tongue_for(code)):
            kind, summary = tr("Card Game"), tr("Play In-Between, draw poker and five-card draw")
            paragraph = tr(
                "Acey is a card table for In-Between, where up to ten players bet that the next "
                "card falls between two, for draw poker and for five-card draw. Play against "
                "computer players, or host a night with each guest’s phone as their seat. A coach "
                "gives the odds, and a review grades every decision. It uses play money, and needs "
                "no internet."
            )
        key, attribute = ("", "") if code == "en" else (f"[{code}]", f' xml:lang="{code}"')
        entry += [f"GenericName{key}={kind}", f"Comment{key}={summary}"]
        summaries.append(f"  <summary{attribute}>{escape(summary)}</summary>")
        paragraphs.append(f"    <p{attribute}>{escape(paragraph)}</p>")
    parts = {"entry_words": entry, "summaries": summaries, "paragraphs": paragraphs}
    return {name: "\n".join(lines) for name, lines in parts.items()}


def _library_dependencies(work: Path, files: list[Path]) -> str:
    """Read from the binaries, so that the list cannot drift from the truth."""
    (work / "debian/control").write_text("Source: acey-qt\n\nPackage: acey-qt\nArchitecture: any\n")
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    search = [f"-l{folder}" for folder in {path.parent for path in binaries}]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *search, *binaries]
    return _output(command, work).removeprefix("shlibs:Depends=")


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(command: list, folder: Path) -> str:
    return subprocess.run(
        command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()
