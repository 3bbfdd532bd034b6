"""The menus' shortcuts. None is a key that a text field uses for itself, such as Ctrl+E.

The exception is Ctrl+Z, which the `PressFilter` leaves to a field that has something to undo.
"""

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
    "pause": "Ctrl+P",
    "last hand": "Ctrl+L",
    "review": "Ctrl+R",
    "take back": "Ctrl+Z",
    "history": "Ctrl+O",
    "statistics": "Ctrl+T",
    "help": "F1",
    "ranking": "F5",
}
# On macOS, Qt's Ctrl is Command and its Meta is Control. The system uses Command-M and F11.
_MAC = {"sound": "Ctrl+Shift+M", "full screen": "Ctrl+Meta+F", "help": "Ctrl+?"}


def shortcuts(command: str, platform: str = sys.platform) -> list[QKeySequence]:
    """Return a command's keys, with the one to show first.

    F1 opens the help on every system, because the hints name that key.
    """
    keys = (_USUAL | _MAC if platform == "darwin" else _USUAL).get(command)
    alternative = {"help": "F1", "larger": "Ctrl+="}.get(command)  # The plus sign may need Shift.
    return [QKeySequence(each) for each in dict.fromkeys((keys, alternative)) if each]


def key_text(command: str) -> str:
    return shortcuts(command)[0].toString(QKeySequence.SequenceFormat.NativeText)
