"""The panel with the filter, the chart and the list of a player's hands."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget

from acey_qt.app.pages.review.grading import SeatReview
from acey_qt.app.pages.review.hand_chart import HandChart
from acey_qt.app.pages.review.hand_list import ROW_HEIGHT, HandList
from acey_qt.i18n.translation import counted, tr
from acey_qt.play.hands import ListedHand
from acey_qt.widgets.kit.bars import Breakdown
from acey_qt.widgets.kit.buttons import Segments
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame
from acey_qt.widgets.style.appearance import Appearance

_LUCK_HEIGHT = 200


def count_of_hands(review: SeatReview) -> str:
    if review.teller.by_turns:
        return counted("{count:,} turn", "{count:,} turns", len(review.hands))
    return counted("{count:,} hand", "{count:,} hands", len(review.hands))


class Overview(QFrame):
    """Lists the hands. Space that the list does not need shows luck against skill.

    Signals:
        picked(ListedHand): The user has chosen this hand.
    """

    picked = Signal(object)

    def __init__(self, appearance: Appearance, choices: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._appearance, self._is_updating = appearance, False
        self._review: SeatReview | None = None
        self._choices = choices
        self.filter = Segments(
            {"all": tr("All"), "mistakes": tr("Mistakes only")}, tr("Show", "a filter")
        )
        self.filter.set_value("all")
        self.filter.picked.connect(self._on_filtered)
        self.chart = HandChart(appearance)
        self.chart.picked.connect(self.picked)
        self.list = HandList(appearance)
        self.list.selectionModel().currentChanged.connect(self._on_row)
        self.list.clicked.connect(self._on_row)
        self.luck = Breakdown(appearance)
        title = label(tr("Luck against skill").upper(), "section")
        self._luck_panel = frame("luck", column(title, (self.luck, 1), gap=2, margin=(4, 4, 4, 0)))
        parts = (choices, self.filter, (self.chart, 1), (self.list, 1000), (self._luck_panel, 1))
        self.setLayout(column(*parts, margin=12))

    def show_review(self, review: SeatReview) -> None:
        """Show the review as far as it has come."""
        is_new, self._review = review is not self._review, review
        has_mistakes = bool(review.counts["mistake"] or review.counts["blunder"])
        is_left_out = review.wanted and not review.has_mistake(review.wanted)
        if is_left_out or not has_mistakes:
            self.filter.set_value("all")
        self.filter.buttons["mistakes"].setEnabled(has_mistakes)
        self.filter.buttons["all"].setText(f"{tr('All')} · {count_of_hands(review)}")
        self.list.setAccessibleName(count_of_hands(review))
        hands, rows = self._listed(review), self.list.rows
        self._is_updating = True
        if is_new or hands != rows.hands:
            rows.set_hands(review, hands)
        if review.wanted in hands:
            index = rows.index(hands.index(review.wanted))
            if index != self.list.currentIndex():
                is_in_sight = self.list.viewport().rect().intersects(self.list.visualRect(index))
                self.list.setCurrentIndex(index)
                if not is_in_sight:
                    self.list.scrollTo(index, QListView.ScrollHint.PositionAtCenter)
        self._is_updating = False
        self.chart.show_review(review)
        self.list.viewport().update()
        self._share_space()

    def neighbour(self, offset: int) -> ListedHand | None:
        """Return the listed hand that is `offset` rows from the chosen one."""
        row, hands = self.list.currentIndex().row() + offset, self.list.rows.hands
        return hands[row] if 0 <= row < len(hands) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_space()

    def _listed(self, review: SeatReview) -> list[ListedHand]:
        is_all = self.filter.value == "all"
        return review.hands if is_all else list(filter(review.has_mistake, review.hands))

    def _share_space(self) -> None:
        px = self._appearance.px
        needed = len(self.list.rows.hands) * px(ROW_HEIGHT) + px(6)
        self.list.setMaximumHeight(needed)
        self.list.setMinimumHeight(min(needed, px(ROW_HEIGHT)))
        parts = (self._choices, self.filter, self.chart)
        shown = (part for part in parts if part is self.chart or not part.isHidden())
        above = sum(part.sizeHint().height() + px(8) for part in shown)
        has_luck = bool(self.luck.parts) and self.height() - above - needed > px(_LUCK_HEIGHT)
        self._luck_panel.setVisible(has_luck)
        is_alone = has_luck and self._review and len(self._review.hands) == 1
        self.chart.setVisible(not is_alone and self.height() - above > 2 * px(ROW_HEIGHT))

    def _on_filtered(self) -> None:
        if review := self._review:
            is_listed = review.wanted in self._listed(review)
            self.picked.emit(review.wanted if is_listed else review.mistakes()[0][0])

    def _on_row(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_updating:
            self.picked.emit(self.list.rows.hands[index.row()])
