"""The Style, by which a computer player departs from the plain play of its level."""

from typing import NamedTuple


class Style(NamedTuple):
    """Each game decides what these figures mean for its own moves. With all at 0, play is plain."""

    looseness: float = 0  # from -1 for tight to 1 for loose: how many hands it plays
    boldness: float = 0  # from -1 for timid to 1 for bold: how often and how much it bets
    trapping: float = 0  # from 0 to 1: how fond it is of hiding a strong hand


PLAIN = Style()
