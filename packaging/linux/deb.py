"""Wrap the bundle as a Debian package."""

import gzip
import hashlib
import shutil
import subprocess
import time
from email.utils import formatdate
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

from contents import binaries
from manual import SECTION, manual_page

from acey_qt import __version__
from acey_qt.app.shell.run import APP_ID
from acey_qt.assets import resource
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import using_locale
from acey_qt.i18n.translation import tr

TEMPLATES = Path(__file__).resolve().parent / "linux"
MAINTAINER = "The Acey developers <acey-qt@example.invalid>"


def build_deb(bundle: Path, icons: Path, work: Path, dist: Path) -> None:
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian" / "acey-qt"  # where dpkg-shlibdeps expects a package's own libraries
    home, share = root / "usr/lib/acey-qt", root / "usr/share"
    shutil.copytree(bundle, home, symlinks=True)
    # Not /usr/games, which is missing from the PATH of root, cron and containers.
    _place(root / "usr/bin/acey-qt").symlink_to("../lib/acey-qt/acey-qt")
    for icon in icons.glob("*.png"):
        shutil.copy(
            icon, _place(share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{APP_ID}.png")
        )
    shutil.copy(resource("icon.svg"), _place(share / f"icons/hicolor/scalable/apps/{APP_ID}.svg"))
    licences = (home / "licences").rename(_place(share / "doc/acey-qt/licences"))

    facts = {
        "app_id": APP_ID,
        "version": __version__,
        "maintainer": MAINTAINER,
        "date": time.strftime("%Y-%m-%d"),
        "moment": formatdate(localtime=True),
        "licence": (licences / "Acey.txt").read_text("utf-8").strip(),
        "notices": (licences / "README.txt").read_text("utf-8"),
        **_listings(),
    }
    for template, target in (
        ("changelog", "doc/acey-qt/changelog.gz"),
        ("copyright", "doc/acey-qt/copyright"),
        ("desktop-entry", f"applications/{APP_ID}.desktop"),
        ("lintian-overrides", "lintian/overrides/acey-qt"),
        ("metainfo.xml", f"metainfo/{APP_ID}.metainfo.xml"),
    ):
        _write(share / target, _filled(template, facts))
    _write(share / f"man/man{SECTION}/acey-qt.{SECTION}.gz", manual_page())
    _write_control(root, work, facts)
    _output(["chmod", "-R", "u=rwX,go=rX", root], work)
    _output(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, dist], work)


def _write_control(root: Path, work: Path, facts: dict[str, str]) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    (root / "DEBIAN").mkdir()  # By this, dpkg-shlibdeps knows the package's own libraries.
    measured = {
        "architecture": _output(["dpkg", "--print-architecture"], work),
        "kilobytes": str(sum(path.stat().st_size for path in files) // 1024),
        "libraries": _library_dependencies(work, binaries(root)),
    }
    _write(root / "DEBIAN/control", _filled("control", facts | measured))
    sums = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )
    _write(root / "DEBIAN/md5sums", "".join(sums))


def _listings() -> dict[str, str]:
    """What menus and software centres say of Acey, in each language."""
    entry, summaries, paragraphs = [], [], []
    for code in LANGUAGES:
        with using_locale(load_locale(code)):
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
    # Or it would also depend on the system's copy of each that it carries, Python's among them.
    carried = (path.name.replace(".so.", " ") for path in files if ".so." in path.name)
    (work / "debian/shlibs.local").write_text("".join(f"{library}\n" for library in carried))
    search = [f"-l{folder}" for folder in {path.parent for path in files}]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *search, *files]
    return _output(command, work).removeprefix("shlibs:Depends=")


def _filled(template: str, facts: dict[str, str]) -> str:
    return Template((TEMPLATES / template).read_text("utf-8")).substitute(facts)


def _write(path: Path, text: str) -> None:
    content = text.encode()
    _place(path).write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(command: list, folder: Path) -> str:
    return subprocess.run(
        command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()
