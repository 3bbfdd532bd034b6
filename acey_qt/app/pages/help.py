"""The rules as they are set for this table, with pictures and keys."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.shortcuts import shortcuts
from acey_qt.games import kind_of
from acey_qt.games.common.pages import Topic, rules_title
from acey_qt.language import listed, tr
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import parse_cards
from acey_qt.model.options import Rules
from acey_qt.widgets.kit.basics import label, scrolling
from acey_qt.widgets.kit.layouts import STRETCH, Item, column, row
from acey_qt.widgets.kit.painting import draw_box, draw_text, painting
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.card_art import card_pixmap
from acey_qt.widgets.table.felt import felt_gradient

_PICTURES_IN_A_ROW = 5


class Picture(QLabel):
    """A few cards on a patch of felt, over a caption."""

    def __init__(self, look: Look, cards: str, caption: str) -> None:
        super().__init__()
        self.look = look
        self._cards, self._caption = parse_cards(cards), caption
        self.setAccessibleName(f"{caption}: {listed([card_name(card) for card in self._cards])}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, self.look.px(146))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, width = QRectF(self.rect()), self.look.px(76)
        pitch = min(width, (area.width() - width - self.look.px(16)) / (len(self._cards) - 1))
        left = (area.width() - width - pitch * (len(self._cards) - 1)) / 2
        with painting(self) as painter:
            draw_box(
                painter,
                area,
                self.look.px(12),
                felt_gradient(self.look, area.center(), area.width()),
            )
            for index, card in enumerate(self._cards):
                corner = QPointF(round(left + pitch * index), self.look.px(10))
                painter.drawPixmap(
                    corner, card_pixmap(self.look, card, width, self.devicePixelRatioF())
                )
            words = area.adjusted(0, self.look.px(112), 0, -self.look.px(6))
            draw_text(painter, words, self._caption, self.look.px(14), theme.FELT_TEXT, bold=True)


class HelpPage(Page):
    def __init__(self, navigator: Navigator, rules: Rules) -> None:
        kind = kind_of(rules)
        super().__init__(navigator, tr("How to play {game}").format(game=tr(kind.game.title)))
        topics = [*kind.topics(rules), _common_keys()]
        parts = [part for topic in topics for part in _parts(self.look, topic)]
        self._text = scrolling(column(*parts, STRETCH, margin=(14, 0, 18, 12)), tr("The rules"))
        self.lay_out((self._text, 1), beside_title=label(rules_title(rules), "muted"))

    def enter(self) -> None:
        self._text.setFocus()


def _parts(look: Look, topic: Topic) -> Iterator[Item]:
    yield row(label(topic.title, "heading"), margin=(0, 10, 0, 0))
    yield from (label(paragraph, wrap=True) for paragraph in topic.paragraphs)
    pictures = [(Picture(look, *picture), 1) for picture in topic.pictures]
    for start in range(0, len(pictures), _PICTURES_IN_A_ROW):
        yield row(*pictures[start : start + _PICTURES_IN_A_ROW])
    for key, meaning in topic.keys:
        yield row(label(key, "key"), (label(meaning, wrap=True), 1), gap=12)


def _common_keys() -> Topic:
    def native(command: str) -> str:
        return shortcuts(command)[0].toString(QKeySequence.SequenceFormat.NativeText)

    return Topic(
        tr("Everywhere"),
        keys=[
            (tr("Any key"), tr("Skip an animation; so does a click")),
            (tr("Tab, Space"), tr("Move between the controls, and press one")),
            (native("new"), tr("New game; the one in play is kept")),
            (native("end"), tr("End the game")),
            (native("coach"), tr("Show or hide the coach")),
            (native("sound"), tr("Sound on or off")),
            (native("full screen"), tr("Full screen")),
            (tr("Esc"), tr("Back")),
        ],
    )
