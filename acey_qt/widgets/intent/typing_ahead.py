"""A buffer for an amount that a player types before the controls for their turn appear."""

from acey_qt.i18n.amounts import SIGNS

BACKSPACE = "\b"
_MAX_LENGTH = 20
_STILL_TYPING_MS = 1500


def begins_amount(character: str) -> bool:
    # A sign or a point is part of the amount, or "-5" and ".50" would become valid bets.
    return character.isdecimal() or character in (*SIGNS, *".,+-−")


class TypingAhead:
    """An amount that is kept whole or dropped whole, so that a part of it is never bet.

    Every `now` is a time in milliseconds.
    """

    def __init__(self) -> None:
        self._text = ""
        # Enter sets `_ended`. `_dropping` is true while an amount's keys are being ignored.
        self._ended = self._dropping = False
        self._last_key = 0.0

    def note(self, character: str, now: float) -> bool:
        """Record a key typed between decisions. Return whether it is part of an amount."""
        unfinished = "" if self._ended else self._text
        if character == BACKSPACE:
            self._text = self._text[:-1]
        elif character.isprintable() and (unfinished or begins_amount(character)):
            self._text = (unfinished + character)[:_MAX_LENGTH]
        else:
            self._ended = self._ended or character == "\r"
            return False
        self._ended = False
        self._last_key = now
        return True

    def take(self, now: float) -> tuple[str, bool]:
        """Empty the buffer. Return the amount, and whether it may still be being typed."""
        text, self._text = self._text, ""
        self._dropping = False
        return text, not self._ended and now - self._last_key <= _STILL_TYPING_MS

    def drop_the_rest(self, now: float | None = None) -> None:
        """Ignore the rest of the amount that `take` returned, or of one that begins at `now`."""
        self._dropping = True
        if now is not None:
            self._last_key = now

    def swallows(self, now: float, pause_ms: int, *, last: bool) -> bool:
        """Record a key, and return whether to ignore it as part of a dropped amount.

        The amount ends after a pause longer than `pause_ms`, or with a key that is marked `last`.
        """
        swallowed = self._dropping and now - self._last_key <= pause_ms
        self._dropping = swallowed and not last
        self._last_key = now
        return swallowed

    def stop_dropping(self) -> None:
        self._dropping = False
