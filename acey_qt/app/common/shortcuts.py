"""The menus' keys. None is one that a text field takes for itself, as it does Ctrl+E."""

import sys

from PySide6.QtGui import QKeySequence

_USUAL = {
    "new": "Ctrl+N",
    "end": "Ctrl+W",
    "preferences": "Ctrl+,",
    "quit": "Ctrl+Q",
    "coach": "F2",
    "sound": "Ctrl+M",
    "full screen": "F11",
    "larger": "Ctrl++",
    "smaller": "Ctrl+-",
    "usual size": "Ctrl+0",
    "invite": "Ctrl+I",
    "join": "Ctrl+J",
    "history": "Ctrl+O",
    "statistics": "Ctrl+T",
    "help": "F1",
}
# To Qt, Ctrl is the Command key there, and Meta is Control. Command-M and F11 are the system's.
_MAC = {"sound": "Ctrl+Shift+M", "full screen": "Ctrl+Meta+F", "help": "Ctrl+?"}


def shortcuts(command: str, platform: str = sys.platform) -> list[QKeySequence]:
    """The one to show comes first. F1 works everywhere, because the hints name it."""
    keys = (_USUAL | _MAC if platform == "darwin" else _USUAL).get(command)
    also = {"help": "F1", "larger": "Ctrl+="}.get(command)  # The plus sign may need Shift.
    return [QKeySequence(each) for each in dict.fromkeys((keys, also)) if each]
