"""An amount that is begun before its decision is on screen."""

BACKSPACE = "\b"
_LONGEST = 20


def begins_amount(character: str) -> bool:
    # A sign or a point must come along, or "-5" and ".50" would turn into good bets.
    return character.isdecimal() or character in tuple("$€£¥₽.,+-−")


class TypingAhead:
    """It is kept whole or dropped whole, so that no part of it is ever taken for all of it."""

    def __init__(self) -> None:
        self._text = ""
        self._dropping = False
        self._last_key = 0.0

    def note(self, character: str, now: float) -> None:
        """A key that came while there was nothing to decide."""
        if character == BACKSPACE:
            self._text = self._text[:-1]
        elif character.isprintable() and (self._text or begins_amount(character)):
            self._text = (self._text + character)[:_LONGEST]
        else:
            return
        self._last_key = now

    def take(self, *, wanted: bool) -> str:
        """A decision has come. If it does not want the amount, the rest of that is dropped too."""
        text, self._text = self._text, ""
        self._dropping = bool(text) and not wanted
        return text if wanted else ""

    def swallows(self, now: float, pause_ms: int, *, last: bool) -> bool:
        """Whether this key still belongs to a dropped amount, as does the Enter that ends it."""
        swallowed = self._dropping and now - self._last_key <= pause_ms
        self._dropping, self._last_key = swallowed and not last, now
        return swallowed

    def stop_dropping(self) -> None:
        self._dropping = False
