"""Stand-ins for two DLLs that Windows has, that Qt imports, and that Wine 8 lacks."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

OVERRIDE = "mscms=n"  # Wine has a DLL of that name, and would prefer it.
_NAMES = re.compile(r"(icu(uc|dt)\d*|mscms)\.dll", re.IGNORECASE)
_RETURN_ZERO = "xor %eax, %eax\nret\n"


def add_stand_ins(system: Path, qt: Path, icu: Path) -> None:
    """Make both DLLs in `system`, with the functions that the libraries in `qt` import.

    `icu` holds a build of ICU. Its function names end in its version, and those in Windows do not.
    """
    version = next(icu.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for name in (f"icuuc{version}.dll", f"icudt{version}.dll"):
        shutil.copy(icu / name, system)
    libraries = [*qt.glob("Qt6Core.dll"), *qt.glob("Qt6Gui.dll"), *qt.glob("plugins/platforms/*")]
    tables = subprocess.check_output(["objdump", "--private-headers", *libraries], text=True)

    forwards = [f"{f} = icuuc{version}.{f}_{version}" for f in _imports(tables, "icuuc.dll")]
    _link(system / "icuuc.dll", forwards, "")
    # These functions look for a screen's colour profile, and 0 means that there is none.
    functions = _imports(tables, "mscms.dll")
    _link(system / "mscms.dll", functions, "".join(f".globl {f}\n{f}:\n" for f in functions))


def stand_ins_in(bundle: Path) -> list[str]:
    return [path.name for path in bundle.rglob("*") if _NAMES.fullmatch(path.name)]


def _imports(tables: str, library: str) -> list[str]:
    blocks = re.findall(rf"DLL Name: {library}\n.*\n((?:.+\n)+)", tables, re.IGNORECASE)
    return sorted({line.split()[-1] for block in blocks for line in block.splitlines()})


def _link(library: Path, exports: list[str], labels: str) -> None:
    library.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "code.s").write_text(labels + _RETURN_ZERO)
        Path(folder, "exports.def").write_text("\n".join(["EXPORTS", *exports, ""]))
        for command in (
            ["as", "code.s", "-o", "elf.o"],
            ["objcopy", "-O", "pe-x86-64", "-j", ".text", "elf.o", "code.o"],
            ["ld", "-m", "i386pep", "--shared", "-e", "0", "code.o", "exports.def", "-o", library],
        ):
            subprocess.run(command, cwd=folder, check=True)
