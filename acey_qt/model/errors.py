"""Errors whose message is a sentence fit to show to a player."""


class AceyError(Exception):
    """The base of every error that Acey raises on purpose."""


class SetupError(AceyError, ValueError):
    """A name, card, option or number of players that a game cannot begin with."""


class IllegalActionError(AceyError):
    """A move that the rules do not allow now. Nothing has changed."""
