"""The one lookup for the files under resources/."""

from pathlib import Path

_PACKAGED = Path(__file__).parent / "_resources"
# A wheel and a bundle carry the folder inside the package; a checkout has it at the top.
_ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parent.parent / "resources"


def resource(name: str) -> Path:
    return _ROOT / name
