"""The panel that compares an answer with the coach's move and with the move of the game."""

from PySide6.QtWidgets import QFrame

from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.text import GRADE_TITLES, GRADE_TONES, ReviewText
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import STRETCH, column, row


class _MoveBox(QFrame):
    """Shows a move under a title, with its grade and cost."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("inset")
        self._title = label(title, "note")
        self._move, self._grade = label(kind="strong", wrap=True), label()
        self._cost = label(kind="note")
        upper = row(self._title, self._grade, STRETCH)
        lower = row((self._move, 1), self._cost)
        self.setLayout(column(upper, lower, gap=1, margin=(9, 4, 9, 5)))

    def show_move(self, move: str, graded: GradedMove[View] | None = None, cost: str = "") -> None:
        self._move.setText(move)
        self._cost.setText(tr("costs {cost}").format(cost=cost) if cost else "")
        if graded:
            restyle(self._grade, "kind", GRADE_TONES[graded.grade])
            self._grade.setText(tr(GRADE_TITLES[graded.grade]))

    def spoken(self) -> str:
        parts = (each.text() for each in (self._move, self._grade, self._cost))
        return f"{self._title.text()}: {', '.join(filter(None, parts))}."


class AnswerPanel(QFrame):
    """Shows the answer, the coach's move, the move of the game, and the reason."""

    def __init__(self, review_text: ReviewText[View]) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._review_text = review_text
        self._boxes = [
            _MoveBox(each) for each in (tr("Your answer"), tr("The coach"), tr("Last time"))
        ]
        self._reason = label(wrap=True)
        boxes = row(*zip(self._boxes, (5, 4, 5), strict=True), gap=6)
        self.setLayout(column(boxes, self._reason, gap=4, margin=(12, 8, 12, 6)))

    def show_answer(self, answer: GradedMove[View], original: GradedMove[View]) -> None:
        text = self._review_text
        now, coach, then = self._boxes
        for box, graded in ((now, answer), (then, original)):
            facts = text.comparison(graded)
            box.show_move(facts["played"], graded, "" if graded.grade == "best" else facts["cost"])
        coach.show_move(text.comparison(answer)["best"])
        self._reason.setText(text.reason(answer))
        self.setToolTip(text.method(answer.goal))
        self.setAccessibleName(" ".join(box.spoken() for box in self._boxes))
        self.show()
        announce(self, f"{self.accessibleName()} {self._reason.text()}")
