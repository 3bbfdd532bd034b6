"""Clear a Linux bundle's libraries of what the machines that compiled them left behind."""

import subprocess
from pathlib import Path

from contents import binaries


def tidy_libraries(bundle: Path) -> None:
    for library in binaries(bundle / "_internal"):
        library.chmod(0o644)
        if ".symtab" in _output("readelf", "--sections", library):
            _output("strip", "--strip-unneeded", library)
        # A path such as pyenv's would be searched on the player's computer too.
        paths = _output("patchelf", "--print-rpath", library).strip().split(":")
        inside = [path for path in paths if not path.startswith("/")]
        if inside != paths:
            change = ["--set-rpath", ":".join(inside)] if inside else ["--remove-rpath"]
            _output("patchelf", *change, library)


def _output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
