"""The list of a player's hands. It reads and paints only the rows that are in sight."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from acey_qt.app.pages.review import marks
from acey_qt.app.pages.review.grading import SeatReview
from acey_qt.games.common.review.text import GRADE_TITLES
from acey_qt.i18n.amounts import grouped
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import card_name
from acey_qt.play.hands import ListedHand
from acey_qt.widgets.kit.painting import draw_box, grown, moved
from acey_qt.widgets.kit.text import draw_figure, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance

ROW_HEIGHT = 52
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class HandRows(QAbstractListModel):
    """The hands that are listed, each with a sentence for screen readers."""

    review: SeatReview

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.hands: list[ListedHand] = []

    def set_hands(self, review: SeatReview, hands: list[ListedHand]) -> None:
        self.beginResetModel()
        self.review, self.hands = review, hands
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.hands)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        hand, teller = self.hands[index.row()], self.review.teller
        story, grade = self.review.story(hand), self.review.worst_grade(hand)
        parts = [teller.round_name(hand.round), teller.result(hand.net), story.summary]
        parts += [tr(GRADE_TITLES[grade])] if grade else []
        return ", ".join([*parts, *map(card_name, story.cards)])


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "HandList", appearance: Appearance) -> None:
        super().__init__(view)
        self._rows, self._appearance = view.rows, appearance

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._appearance.px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, zoom = option.rect, self._appearance.zoom
        with moved(painter, rect.x(), rect.y(), zoom):
            hint = QPainter.RenderHint
            painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
            area = QRectF(0, 0, rect.width() / zoom, rect.height() / zoom)
            self._draw(painter, area, self._rows.hands[index.row()])

    def _draw(self, painter: QPainter, area: QRectF, hand: ListedHand) -> None:
        review, scheme = self._rows.review, self._appearance.scheme
        story, grade = review.story(hand), review.worst_grade(hand)
        is_chosen, middle = hand == review.wanted, area.center().y()
        if is_chosen:
            draw_box(painter, grown(area, -1), 9, scheme.chosen, scheme.accent, 2)
        else:
            draw_box(painter, QRectF(4, 0, area.width() - 8, 1), 0, scheme.raised)
        left = 9 + max(16, text_width(grouped(review.hands[-1].round), 13, True))
        colour = scheme.accent if is_chosen else scheme.muted
        draw_figure(painter, QRectF(0, 0, left, area.height()), grouped(hand.round), 13, colour)
        width = 27 if len(story.cards) <= 2 else 21
        marks.draw_small_cards(painter, self._appearance, story.cards, left + 9, middle, width)
        left += 18 + marks.small_cards_width(len(story.cards), width)
        upper = QRectF(left, middle - 20, area.width() - left - 10, 21)
        lower = upper.translated(0, 20)
        result = review.teller.result(hand.net)
        if grade:
            title_width = max(text_width(tr(each), 14, True) for each in GRADE_TITLES.values())
            # In a narrow row, the grade leaves the whole second line to the story.
            is_wide = upper.width() - title_width > 200
            has_title = upper.width() - title_width > max(85, text_width(result, 13, True) + 32)
            x = upper.right() - (title_width + 17 if has_title else 10)
            y = middle if is_wide else upper.center().y()
            marks.draw_grade_mark(painter, scheme, grade, x, y, 22 if is_wide else 18)
            if has_title:
                title = QRectF(x + 16, y - 10, title_width + 2, 20)
                tone = marks.colour_of(scheme, grade)
                draw_title(painter, title, tr(GRADE_TITLES[grade]), 14, tone)
            upper.setRight(x - 14)
            if is_wide:
                lower.setRight(x - 14)
        colour = marks.result_colour(scheme, hand.net)
        draw_title(painter, upper, result, 15, colour, smallest=11)
        marks.draw_fitted(painter, lower, story.summary, 13, scheme.muted)


class HandList(QListView):
    """Shows each hand's cards, result, story and worst grade."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.rows = HandRows(self)
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self, appearance))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, because a search would read every hand."""
