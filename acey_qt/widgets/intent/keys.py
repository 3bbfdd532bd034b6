"""What a key press stands for, under any keyboard layout."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from acey_qt.widgets.kit.buttons import ENTER_KEYS, ENTER_SIGN

SPACE = " "

# Where a US keyboard has each letter and digit. A PC numbers its keys along the rows.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_XKB_OFFSET = 8
_LAST_ASCII = 0x7F


class KeyPress(NamedTuple):
    name: str  # a capital letter, a digit, ENTER_SIGN, SPACE, or the text
    text: str  # what it types


def read_key(event: QKeyEvent, platform: str = sys.platform) -> KeyPress:
    """Where the layout gives no Latin letter or digit, the key's place on the keyboard decides."""
    if event.key() in ENTER_KEYS:
        return KeyPress(ENTER_SIGN, "\r")
    text, physical = event.text(), _physical_key(event, platform)
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    if text.isdecimal():
        return KeyPress(str(int(text)), text)
    if text and physical.isdecimal() and not shifted:  # AZERTY, and others with digits on Shift.
        return KeyPress(physical, physical)
    if physical.isalpha() and not text.isascii():
        return KeyPress(physical, text)
    return KeyPress(text.upper(), text)


def latin_shortcut(event: QKeyEvent, platform: str = sys.platform) -> QKeySequence | None:
    """What Ctrl and this key would be on a US keyboard, if its own letter is not a Latin one."""
    physical = _physical_key(event, platform)
    if not (physical.isalpha() and _LAST_ASCII < event.key() < Qt.Key.Key_Escape):
        return None
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(physical))))


def _physical_key(event: QKeyEvent, platform: str) -> str:
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "")
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else _XKB_OFFSET), "")
