"""The 52 faces and the back, drawn as vectors on a card of 100 by 140."""

from collections.abc import Sequence
from functools import cache, partial
from string import Template

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

from acey_qt.assets import resource
from acey_qt.model.cards import ACE, JACK, KING, QUEEN, Card, Suit, rank_mark
from acey_qt.widgets.kit.painting import cached_picture, draw_box, faded, grown, moved, set_style
from acey_qt.widgets.kit.text import font
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance

CARD = QRectF(0, 0, 100, 140)
CORNER_RADIUS = 7
MARGIN = 8  # A card's picture has this margin for its shadow or glow.
PICTURE = grown(CARD, MARGIN)

# A pip is a suit symbol on a number card. Each is given as (x, y), from -1 to 1.
# Pips below the middle are drawn upside down.
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_AT_SIDES = [*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
PIPS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT_AT_SIDES, (0, 0)],
    10: [*_EIGHT_AT_SIDES, (0, -2 / 3), (0, 2 / 3)],
}
# The court cards are those with a portrait, which is drawn from resources/courts.
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_COURT_COLOURS = {
    "s": {"robe": "#24456f", "trim": "#b92d35", "hair": "#3d2c28"},
    "h": {"robe": "#b92d35", "trim": "#24456f", "hair": "#d9a441"},
    "d": {"robe": "#cf5a2a", "trim": "#1f6470", "hair": "#8a4526"},
    "c": {"robe": "#25634a", "trim": "#8f2d4e", "hair": "#6b4428"},
}
_GOLD = "#d9ae4e"


def card_pixmap(
    appearance: Appearance, card: Card | None, width: int, ratio: float, *, small: bool = False
) -> QPixmap:
    """Return a card's face, or the back for None, with its shadow. Each size is cached.

    `width` includes the margin, and `ratio` is the device pixel ratio. A `small` face has only one
    large rank over one suit.
    """
    preferences = appearance.preferences
    name = f"card {card} {preferences.four_colours} {preferences.back} {small}"
    draw = partial(draw_card, appearance=appearance, card=card, small=small)
    return cached_picture(name, PICTURE, width / PICTURE.width(), ratio, draw)


def draw_card(
    painter: QPainter, appearance: Appearance, card: Card | None, *, small: bool = False
) -> None:
    for spread in (3.5, 2.2, 1):
        shadow = grown(CARD, spread).translated(0, 2)
        draw_box(painter, shadow, CORNER_RADIUS + spread, faded("black", 0.09))
    draw_box(painter, CARD, CORNER_RADIUS, theme.PAPER, faded("black", 0.25), 0.5)
    with moved(painter, CARD.center().x(), CARD.center().y()):
        if card and small:
            _draw_small_face(painter, appearance, card)
        elif card:
            _draw_face(painter, appearance, card)
        else:
            _draw_back(painter, appearance)


def _colour_of(appearance: Appearance, card: Card) -> str:
    four_colours = appearance.preferences.four_colours
    return (theme.FOUR_SUIT_COLOURS if four_colours else theme.TWO_SUIT_COLOURS)[card.suit]


def _draw_small_face(painter: QPainter, appearance: Appearance, card: Card) -> None:
    colour = _colour_of(appearance, card)
    with moved(painter, 0, -58, 3.2):
        _draw_rank(painter, card, colour, widest=24)
    _draw_suit(painter, card.suit, 0, 34, 54, colour)


def _draw_face(painter: QPainter, appearance: Appearance, card: Card) -> None:
    colour = _colour_of(appearance, card)
    if card.rank in _COURTS:
        _draw_court(painter, card)
    elif card.rank == ACE:
        set_style(painter, None, _GOLD, 0.7)
        painter.drawEllipse(QPointF(), 31, 31)
        _draw_suit(painter, card.suit, 0, 0, 42, colour)
    else:
        size = 18 if card.rank > 8 else 20
        for across, down in PIPS[card.rank]:
            _draw_suit(painter, card.suit, 15 * across, 41 * down, size, colour, down > 0)
    for turn in (0, 180):
        with moved(painter, 0, 0, turn=turn):
            _draw_corner(painter, card, colour)


def _draw_corner(painter: QPainter, card: Card, colour: str) -> None:
    with moved(painter, -38, -63):
        _draw_rank(painter, card, colour, widest=18 if card.rank == 10 else 15)
    _draw_suit(painter, card.suit, -38.5, -35, 13.5, colour)


def _draw_rank(painter: QPainter, card: Card, colour: str, widest: float) -> None:
    """Draw the rank below the origin. This changes the painter's transform."""
    rank = _rank_path(card.rank)
    bounds = rank.boundingRect()
    # The rank is scaled by its own outline, so that it fits in any system font.
    scale = 16.5 / min(bounds.height(), -bounds.top() * 1.1)
    painter.scale(min(scale, widest / bounds.width()), scale)
    painter.translate(-bounds.center().x(), -bounds.top())
    set_style(painter, colour)
    painter.drawPath(rank)


def _draw_court(painter: QPainter, card: Card) -> None:
    panel = QRectF(-28, -54, 56, 108)
    drawing = Template(resource(f"courts/{_COURTS[card.rank]}.svg").read_text("utf-8"))
    figure = QSvgRenderer(drawing.substitute(_COURT_COLOURS[card.suit]).encode())
    draw_box(painter, panel, 2.5, "#f5ead0")
    for turn in (0, 180):
        with moved(painter, 0, 0, turn=turn):
            figure.render(painter, QRectF(-28, -53, 56, 53))
    draw_box(painter, QRectF(-28, -1.3, 56, 2.6), 0, _GOLD)
    draw_box(painter, panel, 2.5, None, _GOLD, 0.9)


def _draw_back(painter: QPainter, appearance: Appearance) -> None:
    back = theme.BACKS[appearance.preferences.back]
    field = QRectF(-45, -65, 90, 130)
    shade = QLinearGradient(field.topLeft(), field.bottomRight())
    shade.setColorAt(0, back.light)
    shade.setColorAt(1, back.dark)
    draw_box(painter, field, 4, shade)
    inner = grown(field, -4)
    # This only saves and restores the painter, so that the clipping ends with the block.
    with moved(painter, 0, 0):
        painter.setClipRect(inner)
        set_style(painter, None, faded(_GOLD, 0.3), 0.6)
        offsets = range(-108, 109, 9)
        painter.drawLines(
            [QLineF(x - slant, -65, x + slant, 65) for x in offsets for slant in (-50, 50)]
        )
    draw_box(painter, inner, 2, None, _GOLD, 0.9)
    for radius in (22, 19):
        set_style(painter, back.dark, _GOLD, 0.8)
        painter.drawEllipse(QPointF(), radius, radius)
    _draw_suit(painter, "s", 0, -0.5, 22, _GOLD)


def _draw_suit(
    painter: QPainter,
    suit: Suit,
    x: float,
    y: float,
    size: float,
    colour: str,
    upside_down: bool = False,
) -> None:
    with moved(painter, x, y, size / 100, 180 if upside_down else 0):
        set_style(painter, colour)
        painter.drawPath(_suit_path(suit))


@cache
def _rank_path(rank: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font(96, True), rank_mark(rank))
    return path


@cache
def _suit_path(suit: Suit) -> QPainterPath:
    """Return the outline of a suit symbol, about 100 high and centred on the origin.

    The symbol is not taken from a font, which might draw it as an emoji.
    """
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit == "d":
        path.moveTo(0, -52)
        for bend, corner in (((17, -22), (40, 0)), ((17, 22), (0, 52))):
            path.quadTo(*bend, *corner)
        for bend, corner in (((-17, 22), (-40, 0)), ((-17, -22), (0, -52))):
            path.quadTo(*bend, *corner)
        return path
    if suit == "h":
        path.moveTo(0, 48)
        path.cubicTo(-14, 24, -47, 4, -47, -21)
        path.cubicTo(-47, -52, -7, -55, 0, -24)
        path.cubicTo(7, -55, 47, -52, 47, -21)
        path.cubicTo(47, 4, 14, 24, 0, 48)
        return path
    if suit == "s":
        path.moveTo(0, -51)
        path.cubicTo(13, -28, 44, -13, 44, 11)
        path.cubicTo(44, 36, 10, 40, 0, 15)
        path.cubicTo(-10, 40, -44, 36, -44, 11)
        path.cubicTo(-44, -13, -13, -28, 0, -51)
    else:
        for x, y, radius in ((0, -27, 22.5), (-25, 10, 22.5), (25, 10, 22.5), (0, 0, 12)):
            path.addEllipse(QPointF(x, y), radius, radius)
    # Spades and clubs have the same stem.
    path.moveTo(3, 5)
    path.quadTo(3, 38, 17, 50)
    path.lineTo(-17, 50)
    path.quadTo(-3, 38, -3, 5)
    path.closeSubpath()
    return path
