"""Remove symbols and absolute search paths from a Linux bundle's libraries."""

import subprocess
from pathlib import Path

from bundle.contents import binaries


def tidy_libraries(bundle: Path) -> None:
    for library in binaries(bundle / "_internal"):
        library.chmod(0o644)
        if b".symtab" in subprocess.check_output(["readelf", "--sections", library]):
            subprocess.check_call(["strip", "--strip-unneeded", library])
        # A path such as pyenv's would be searched on the player's computer too.
        rpath = subprocess.check_output(["patchelf", "--print-rpath", library], text=True)
        paths = rpath.strip().split(":")
        relative = [path for path in paths if not path.startswith("/")]
        if relative != paths:
            change = ["--set-rpath", ":".join(relative)] if relative else ["--remove-rpath"]
            subprocess.check_call(["patchelf", *change, library])
