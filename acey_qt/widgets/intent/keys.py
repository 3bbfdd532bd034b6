"""Functions that read a key press under any keyboard layout."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from acey_qt.widgets.kit.buttons import ENTER_KEYS, ENTER_SIGN

SPACE = " "

# These map key codes to the letter or digit that a US keyboard has in that place. A PC numbers its
# keys along the rows, so `_ROWS` has the scan code of each row's first key. `_MAC_KEYS` is in the
# order of macOS's virtual key codes.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_XKB_OFFSET = 8  # X11 and Wayland add this to a PC's scan codes.
_LAST_ASCII = 0x7F


class KeyPress(NamedTuple):
    """A key's name, and the text that the key types."""

    name: str  # This is a capital letter, a digit, ENTER_SIGN, SPACE or else the text.
    text: str


def read_key(event: QKeyEvent, platform: str = sys.platform) -> KeyPress:
    """Read a key. If the layout gives no Latin letter or digit, use the key's US meaning."""
    if event.key() in ENTER_KEYS:
        return KeyPress(ENTER_SIGN, "\r")
    text = event.text()
    physical = _physical_key(event, platform)
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    if text.isdecimal():
        return KeyPress(str(int(text)), text)
    # AZERTY and some other layouts need Shift for digits.
    if text and physical.isdecimal() and not shifted:
        return KeyPress(physical, physical)
    if physical.isalpha() and not text.isascii():
        return KeyPress(physical, text)
    return KeyPress(text.upper(), text)


def latin_shortcut(event: QKeyEvent, platform: str = sys.platform) -> QKeySequence | None:
    """Return the shortcut that a non-Latin letter key would give on a US keyboard."""
    physical = _physical_key(event, platform)
    # Qt's codes for keys that type no character begin at Key_Escape.
    if not (physical.isalpha() and _LAST_ASCII < event.key() < Qt.Key.Key_Escape):
        return None
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(physical))))


def _physical_key(event: QKeyEvent, platform: str) -> str:
    """Return what a US keyboard has at this key's position, if that is a letter or a digit."""
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "")
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else _XKB_OFFSET), "")
