"""An amount that is begun before its decision is on screen."""

from acey_qt.i18n.amounts import SIGNS

BACKSPACE = "\b"
_LONGEST = 20
_STILL_TYPING_MS = 1500


def begins_amount(character: str) -> bool:
    # A sign or a point must come along, or "-5" and ".50" would turn into good bets.
    return character.isdecimal() or character in (*SIGNS, *".,+-−")


class TypingAhead:
    """It is kept whole or dropped whole, so that no part of it is ever taken for all of it."""

    def __init__(self) -> None:
        self._text = ""
        self._ended = self._dropping = False
        self._last_key = 0.0

    def note(self, character: str, now: float) -> bool:
        """A key that came while there was nothing to decide. False if it is part of no amount."""
        unfinished = "" if self._ended else self._text
        if character == BACKSPACE:
            self._text = self._text[:-1]
        elif character.isprintable() and (unfinished or begins_amount(character)):
            self._text = (unfinished + character)[:_LONGEST]
        else:
            self._ended |= character == "\r"
            return False
        self._ended, self._last_key = False, now
        return True

    def take(self, now: float) -> tuple[str, bool]:
        """A decision has come. Gives the amount, and whether it may still be being typed."""
        text, self._text, self._dropping = self._text, "", False
        return text, not self._ended and now - self._last_key <= _STILL_TYPING_MS

    def drop_the_rest(self, now: float | None = None) -> None:
        """Of the amount just taken or, given the time, of one that begins now."""
        self._dropping, self._last_key = True, self._last_key if now is None else now

    def swallows(self, now: float, pause_ms: int, *, last: bool) -> bool:
        """Whether this key still belongs to a dropped amount, as does the Enter that ends it."""
        swallowed = self._dropping and now - self._last_key <= pause_ms
        self._dropping, self._last_key = swallowed and not last, now
        return swallowed

    def stop_dropping(self) -> None:
        self._dropping = False
