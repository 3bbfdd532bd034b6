"""Every colour in the program."""

from typing import NamedTuple

from acey_qt.i18n.translation import QT_TR_NOOP


class Scheme(NamedTuple):
    # Backgrounds
    window: str
    panel: str
    field: str
    raised: str
    hover: str
    chosen: str
    line: str
    # Text, each readable on each background but `line`
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    notice: str
    # The main button
    gold: str = "#ebbf5c"
    gold_hover: str = "#f7d27c"
    on_gold: str = "#1a1508"

    def fill(self, tone: str) -> str:
        """For a bar. Text on a light panel must be darker than suits a large patch."""
        return _LIGHT_FILLS[tone] if self is LIGHT else str(getattr(self, tone))

    def ink_of(self, seat: int) -> str:
        """A player's colour, as text or a line on a panel."""
        return _DARK_SEAT_INKS[(seat - 1) % 10] if self is LIGHT else seat_colour(seat)


DARK = Scheme(
    *("#10161b", "#1a222a", "#10161b", "#27323c", "#313e4a", "#38362c", "#3d4b58"),
    *("#f4f1e8", "#aebac4", "#ebbf5c", "#62dca0", "#ff9a88", "#8fcaff"),
)
LIGHT = Scheme(
    *("#f0ede4", "#fdfcf8", "#ffffff", "#e0dacb", "#d6cfbd", "#faeecb", "#b5ad99"),
    *("#1c232a", "#48535d", "#734c00", "#0b6035", "#a02317", "#15538a"),
)
_LIGHT_FILLS = {"good": "#2c9e62", "accent": "#dba326", "bad": "#d9543f", "notice": "#3d8bd4"}
_DARK_SEAT_INKS = (
    *("#966a00", "#1769b8", "#bd2f75", "#217a30", "#7445d1"),
    *("#b8500b", "#0a7871", "#6c7000", "#c92f2f", "#566579"),
)


class Cloth(NamedTuple):
    """A felt or a card back."""

    title: str
    light: str
    dark: str


FELTS = {
    "green": Cloth(QT_TR_NOOP("Green"), "#17694e", "#0b3f2f"),
    "blue": Cloth(QT_TR_NOOP("Blue"), "#1f5c8f", "#102f4f"),
    "wine": Cloth(QT_TR_NOOP("Wine"), "#812a3e", "#43121f"),
}
BACKS = {
    "red": Cloth(QT_TR_NOOP("Red"), "#9a2733", "#6e1823"),
    "navy": Cloth(QT_TR_NOOP("Navy"), "#2b4f8c", "#192f5a"),
    "black": Cloth(QT_TR_NOOP("Black"), "#343a43", "#171b21"),
}

# The table is dark under both schemes, so what lies on it has colours of its own.
FELT_TEXT = "#f4f1e8"
FELT_MUTED = "#d3e2da"
FELT_GOLD = "#f9d987"
BRASS = "#a9823c"
PLATE = "#141b21"  # behind seats and standings, with DARK's text
SEAT_COLOURS = (
    *("#ebbf5c", "#7cc0ff", "#f59bc2", "#9be0a2", "#c4a6ff"),
    *("#ffab76", "#6fdcd6", "#dfe37a", "#ff9494", "#c3cedb"),
)


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[(seat - 1) % len(SEAT_COLOURS)]


PAPER = "#fdfbf4"
TWO_INKS = {"s": "#181d24", "h": "#c2262e", "d": "#c2262e", "c": "#181d24"}
FOUR_INKS = TWO_INKS | {"d": "#1559c0", "c": "#14733a"}
