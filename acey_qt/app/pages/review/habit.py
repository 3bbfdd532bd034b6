"""The panel that explains a habit, which is a kind of mistake, with an example from the game."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import CardsPicture, ChipsMessage


class HabitPanel(Panel):
    """Shows one mistake, what the coach would have done, and buttons to see or retry it."""

    def __init__(
        self,
        appearance: Appearance,
        title: str,
        show: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        self._picture = CardsPicture(appearance, 170, 120)
        self._empty = ChipsMessage(appearance, 320, "")  # It pictures chips worth 320.
        self._habit = label(kind="heading", wrap=True)
        self._advice = label(wrap=True)
        self._when = label(kind="note", wrap=True)
        self._facts = [label(kind=kind, wrap=True) for kind in ("bad", "good", "strong")]
        titles = (tr("Played"), tr("The coach"), tr("Cost"))
        facts = [
            (
                frame("inset", column(label(title, "note"), fact, gap=1, margin=(9, 6, 6, 6))),
                stretch,
            )
            for title, fact, stretch in zip(titles, self._facts, (4, 4, 3), strict=True)
        ]
        buttons = row(
            (self._when, 1), Button(tr("Show"), show), Button(tr("Try again"), retry, "default")
        )
        explanation = column(
            STRETCH, self._habit, self._advice, row(*facts, gap=6), STRETCH, buttons, gap=5
        )
        self._example: QFrame = frame("lesson", row((self._picture, 2), (explanation, 3), gap=16))
        super().__init__(title, (self._example, 1), (self._empty, 1))
        self.show_text("")

    def show_text(self, words: str) -> None:
        """Show a sentence in place of a habit."""
        self.note.clear()
        self._empty.redraw(words)
        self._example.hide()
        self._empty.show()

    def teach(
        self,
        review_text: ReviewText[View],
        habit: str,
        example: GradedMove[View],
        note: str,
        when: str,
    ) -> None:
        """Show the habit whose key is `habit`, with the move `example`.

        `note` goes beside the panel's title, and `when` names the round of the example.
        """
        title, advice = review_text.habits[habit]
        self._picture.set_cards(*review_text.scene(example))
        facts = (
            review_text.move(example.view, example.played),
            review_text.move(example.view, example.best),
            review_text.cost(example.cost, example.goal),
        )
        labels = (self._habit, self._advice, self.note, self._when, *self._facts)
        for each, text in zip(labels, (tr(title), tr(advice), note, when, *facts), strict=True):
            each.setText(text)
        self._facts[-1].setToolTip(review_text.method(example.goal))
        self._empty.hide()
        self._example.show()
