"""Functions that list what a built bundle holds."""

from pathlib import Path

# A program or library begins with one of these: ELF, Windows, Mach-O, or universal Mach-O.
_MAGIC = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def binaries(bundle: Path) -> list[Path]:
    files = (path for path in bundle.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(filter(_is_binary, files))


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(_MAGIC)


def frozen_modules(bundle: Path) -> list[str]:
    """Return the names of the Python modules inside the program."""
    from PyInstaller.archive.readers import CArchiveReader  # The tests have no PyInstaller.

    program = next(path for path in binaries(bundle) if path.parent == bundle)
    return list(CArchiveReader(str(program)).open_embedded_archive("PYZ.pyz").toc)
