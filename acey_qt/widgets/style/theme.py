"""The colour schemes, and the colours of all text and of what it is drawn on."""

from typing import NamedTuple

from acey_qt.i18n.translation import QT_TR_NOOP


class Scheme(NamedTuple):
    """The colours of the window, of which there is a dark and a light set."""

    # These are backgrounds.
    window: str
    panel: str
    field: str
    raised: str
    hover: str
    chosen: str
    line: str
    # These are text colours. Each is readable on every background except `line`.
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    notice: str
    # These are for the main button.
    gold: str = "#ebbf5c"
    gold_hover: str = "#f7d27c"
    on_gold: str = "#1a1508"

    def fill(self, tone: str) -> str:
        """Return the colour of a chart's bar. A `tone` is a text colour's name, such as "good".

        The light scheme has separate colours for bars, because its text colours are too dark.
        """
        colour = str(getattr(self, tone))
        return _LIGHT_FILLS.get(tone, colour) if self is LIGHT else colour

    def player_colour(self, number: int) -> str:
        """Return a player's colour for text or a line on a panel."""
        colours = _PLAYER_COLOURS_ON_LIGHT if self is LIGHT else PLAYER_COLOURS
        return colours[(number - 1) % len(colours)]


DARK = Scheme(
    window="#10161b",
    panel="#1a222a",
    field="#10161b",
    raised="#27323c",
    hover="#313e4a",
    chosen="#38362c",
    line="#3d4b58",
    text="#f4f1e8",
    muted="#aebac4",
    accent="#ebbf5c",
    good="#62dca0",
    bad="#ff9a88",
    notice="#8fcaff",
)
LIGHT = Scheme(
    window="#f0ede4",
    panel="#fdfcf8",
    field="#ffffff",
    raised="#e0dacb",
    hover="#d6cfbd",
    chosen="#faeecb",
    line="#b5ad99",
    text="#1c232a",
    muted="#48535d",
    accent="#734c00",
    good="#0b6035",
    bad="#a02317",
    notice="#15538a",
)
_LIGHT_FILLS = {"good": "#2c9e62", "accent": "#dba326", "bad": "#d9543f", "notice": "#3d8bd4"}
_PLAYER_COLOURS_ON_LIGHT = (
    *("#966a00", "#1769b8", "#bd2f75", "#217a30", "#7445d1"),
    *("#b8500b", "#0a7871", "#6c7000", "#c92f2f", "#566579"),
)


class ColourPair(NamedTuple):
    """The name and the two shades of a felt or a card back."""

    title: str
    light: str
    dark: str


FELTS = {
    "green": ColourPair(QT_TR_NOOP("Green"), "#17694e", "#0b3f2f"),
    "blue": ColourPair(QT_TR_NOOP("Blue"), "#1f5c8f", "#102f4f"),
    "wine": ColourPair(QT_TR_NOOP("Wine"), "#812a3e", "#43121f"),
    "slate": ColourPair(QT_TR_NOOP("Slate"), "#414b5a", "#1d232c"),
}
BACKS = {
    "red": ColourPair(QT_TR_NOOP("Red"), "#9a2733", "#6e1823"),
    "navy": ColourPair(QT_TR_NOOP("Navy"), "#2b4f8c", "#192f5a"),
    "black": ColourPair(QT_TR_NOOP("Black"), "#343a43", "#171b21"),
}

# The table is dark under both schemes, so what lies on it has colours of its own.
FELT_TEXT = "#f4f1e8"
FELT_MUTED = "#d3e2da"
FELT_GOLD = "#f9d987"
BRASS = "#a9823c"
SEAT_BACKGROUND = "#141b21"  # This lies behind seats and standings, whose text has DARK's colours.
MEDALS = (DARK.gold, "#c3cedb", "#e0a06a")  # These colour the first three places on the podium.
PLAYER_COLOURS = (
    *("#ebbf5c", "#7cc0ff", "#f59bc2", "#9be0a2", "#c4a6ff"),
    *("#ffab76", "#6fdcd6", "#dfe37a", "#ff9494", "#c3cedb"),
)


def player_colour(number: int) -> str:
    """Return a player's colour for a badge, or for anything on the felt."""
    return PLAYER_COLOURS[(number - 1) % len(PLAYER_COLOURS)]


# A card's face is PAPER, and its suit has a colour from the two-colour or four-colour deck.
PAPER = "#fdfbf4"
TWO_SUIT_COLOURS = {"s": "#181d24", "h": "#c2262e", "d": "#c2262e", "c": "#181d24"}
FOUR_SUIT_COLOURS = TWO_SUIT_COLOURS | {"d": "#1559c0", "c": "#14733a"}
