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

from bundle.contents import binaries
from linux.manual import SECTION, manual_page

from acey_qt import __version__
from acey_qt.app.shell.run import APP_ID
from acey_qt.assets import resource
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import using_locale
from acey_qt.i18n.translation import tr

TEMPLATES = Path(__file__).resolve().parent
MAINTAINER = "The Acey developers <acey-qt@example.invalid>"


def build_deb(bundle: Path, icons: Path, work: Path, dist: Path) -> None:
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian" / "acey-qt"  # dpkg-shlibdeps expects the package here.
    home = root / "usr/lib/acey-qt"
    share = root / "usr/share"
    shutil.copytree(bundle, home, symlinks=True)
    # The command is not in /usr/games, which is missing from the PATH of root, cron and containers.
    _with_folder(root / "usr/bin/acey-qt").symlink_to("../lib/acey-qt/acey-qt")
    for icon in icons.glob("*.png"):
        shutil.copy(
            icon, _with_folder(share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{APP_ID}.png")
        )
    shutil.copy(
        resource("icon.svg"), _with_folder(share / f"icons/hicolor/scalable/apps/{APP_ID}.svg")
    )
    licences = (home / "licences").rename(_with_folder(share / "doc/acey-qt/licences"))

    values = {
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
        _write(share / target, _fill_template(template, values))
    _write(share / f"man/man{SECTION}/acey-qt.{SECTION}.gz", manual_page())
    _write_control(root, work, values)
    subprocess.check_call(["chmod", "-R", "u=rwX,go=rX", root])
    subprocess.check_call(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, dist])


def _write_control(root: Path, work: Path, values: dict[str, str]) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    (root / "DEBIAN").mkdir()  # This folder marks the package's root for dpkg-shlibdeps.
    measured = {
        "architecture": subprocess.check_output(
            ["dpkg", "--print-architecture"], text=True
        ).strip(),
        "kilobytes": str(sum(path.stat().st_size for path in files) // 1024),
        "libraries": _library_dependencies(work, binaries(root)),
    }
    _write(root / "DEBIAN/control", _fill_template("control", values | measured))
    sums = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )
    _write(root / "DEBIAN/md5sums", "".join(sums))


def _listings() -> dict[str, str]:
    """Return the texts that menus and software centres show, in every language."""
    entry, summaries, paragraphs = [], [], []
    for code in LANGUAGES:
        with using_locale(load_locale(code)):
            category = tr("Card Game")
            summary = tr("Play In-Between, Texas hold’em, draw poker and the five-card duel")
            paragraph = tr(
                "Acey is a card table for In-Between, where up to ten players bet that the next "
                "card falls between two, for Texas hold’em, for draw poker and for the five-card "
                "duel. Play against computer players, or host a night with each guest’s phone as "
                "their seat. A coach gives the odds, and a review grades every decision. Acey "
                "only keeps the score, and moves no money. It needs no internet."
            )
        key, attribute = ("", "") if code == "en" else (f"[{code}]", f' xml:lang="{code}"')
        entry += [f"GenericName{key}={category}", f"Comment{key}={summary}"]
        summaries.append(f"  <summary{attribute}>{escape(summary)}</summary>")
        paragraphs.append(f"    <p{attribute}>{escape(paragraph)}</p>")
    parts = {"entry_words": entry, "summaries": summaries, "paragraphs": paragraphs}
    return {name: "\n".join(lines) for name, lines in parts.items()}


def _library_dependencies(work: Path, files: list[Path]) -> str:
    """Return the Debian packages that these binaries need, as the value of `Depends`."""
    (work / "debian/control").write_text("Source: acey-qt\n\nPackage: acey-qt\nArchitecture: any\n")
    # Without shlibs.local, the package would also depend on the libraries that it carries.
    carried = (path.name.replace(".so.", " ") for path in files if ".so." in path.name)
    (work / "debian/shlibs.local").write_text("".join(f"{library}\n" for library in carried))
    search = [f"-l{folder}" for folder in {path.parent for path in files}]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *search, *files]
    output = subprocess.check_output(command, cwd=work, text=True)
    return output.strip().removeprefix("shlibs:Depends=")


def _fill_template(template: str, values: dict[str, str]) -> str:
    return Template((TEMPLATES / template).read_text("utf-8")).substitute(values)


def _write(path: Path, text: str) -> None:
    content = text.encode()
    _with_folder(path).write_bytes(
        gzip.compress(content, mtime=0) if path.suffix == ".gz" else content
    )


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
